M N
repeat M: A[N]
r c d
r2 c2 d2

1 <= M, N <= 100
0 <= A <= 1
1 <= r, r2 <= M
1 <= c, c2 <= N
1 <= d, d2 <= 4
