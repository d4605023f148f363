R C K
repeat R: S

1 <= R, C <= 50
R*C >= 2
0 <= K <= 1
S in [UDLR]
|S| = C
