// `banrye describe` shows how this is read.
N
A[N]

1 <= N <= 1000
-100 <= A <= 100
