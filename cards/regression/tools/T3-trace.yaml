id: T3
title: The trace trick
prerequisites: [F3, T2]

statement: >-
  The T of D-V-T-A. A sum of squares is one number, so it equals its own trace, and factors can be
  cycled inside a trace. For noise with mean zero and covariance `sigma^2 I`, that makes its
  expectation a count. You will mostly use it on `H` and `M`, which are both symmetric and
  idempotent.
display:
  - tr(A B) = tr(B A)
  - E[eps'A eps] = tr(A E[eps eps']) = sigma^2 tr(A)
  - H = X (X'X)^-1 X' = H' = H H
  - M = I - H = M' = M M
  - tr(H) = p, tr(M) = n - p

key_move: >-
  Wrap the number in a trace, and cycle `eps'` round to the back. The expectation then falls on
  `eps eps'` alone.
slip: Forgetting that the noise must have mean zero. With mean `mu`, there is an extra `mu'A mu`.

symbols:
  A: a matrix of constants; square, when it stands between two copies of the noise
  B: a second one, with the shape of `A'`
  mu: the mean of the noise, when that is not zero

questions:
  - ask: Noise has mean zero and covariance `sigma^2 I`. Find `E[eps'A eps]`, and say why.
    answer: >-
      It is `sigma^2 tr(A)`. The number `eps'A eps` equals `tr(A eps eps')`, the trace is linear,
      and `E[eps eps'] = sigma^2 I`.
  - ask: What should you know by heart about the hat matrix `H` and the residual maker `M`?
    answer: >-
      Both are projections: symmetric, and unchanged by squaring. `H X = X`, `M X = 0` and
      `H M = 0`. Their traces are their ranks, `p` and `n - p`.
  - ask: Show in one line that the hat matrix has trace `p`.
    answer: >-
      Cycle the first factor to the back: `tr(X (X'X)^-1 X') = tr((X'X)^-1 X'X) = tr(I_p) = p`.
  - ask: Thirty uncorrelated noise terms each have mean 1 and variance 1. What is `E[eps'eps]`?
    answer: >-
      60. The trace gives 30, and the mean adds `mu'mu`, another 30. The short form of the trick
      needs mean zero.

problems:
  - name: quadratic
    story: >-
      Two houses have uncorrelated price noise, with mean zero and variance {sigma^2}. Find the
      expected value of `eps'A eps`.
    givens:
      sigma^2: 2..9
      A: "[[1..6, 1..3], [1..3, 1..6]]"
    asks: E[eps'A eps]
    value: sigma^2 tr(A)
    slips:
      - wrong: tr(A)
        says: You dropped `sigma^2`.
      - wrong: sigma^2 ones(2)' A ones(2)
        says: >-
          You added every entry. Those off the diagonal multiply uncorrelated noise, and average
          zero.
