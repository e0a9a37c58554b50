id: C7
title: Why divide by n - p
level: senior
target: 4:00
prerequisites: [C5]
tools: [T3]

statement: >-
  The noise points in `n` directions, and the fit swallows `p` of them. For a correct model with
  `Var(eps | X) = sigma^2 I`, each of the rest adds `sigma^2` to the expected `RSS`.
display:
  - E[RSS] = (n - p) sigma^2
  - s^2 = RSS/(n - p) => E[s^2] = sigma^2

task: >-
  Prices follow `y = X beta + eps`, with `E[eps | X] = 0` and `Var(eps | X) = sigma^2 I`, and `X`
  has full column rank `p`. Show that `E[RSS] = (n - p) sigma^2`, and hence that
  `s^2 = RSS/(n - p)` is unbiased.
asked_as:
  - >-
    Build me an unbiased estimate of the noise variance from the residuals, and prove that it is
    one.
  - The mean squared residual underestimates the noise. By exactly how much, and how do you fix it?

key_move: >-
  Write the residuals as `M eps`, so that `RSS` is a quadratic form in the noise. Its mean is a
  trace, and a trace can be cycled.
slip: Taking `tr(H)` to be `n`. That is the size of `H`; its trace is its rank, `p`.

derivation:
  - line: H = X (X'X)^-1 X', M = I - H
    reason: "`H` keeps the part of a vector that the features can reach, and `M` keeps the rest."
  - line: e = M y = M (X beta + eps) = M eps
    reason: "`H X = X`, so `M X = 0`. The signal vanishes, and the residuals are pure noise."
  - line: RSS = e'e = eps'M'M eps = eps'M eps
    reason: "`M` is symmetric, and projecting twice is the same as projecting once."
  - line: E[RSS] = tr(M E[eps eps']) = sigma^2 tr(M)
    reason: >-
      A number is its own trace. Cycle `eps'` to the back; the noise has mean zero and covariance
      `sigma^2 I`.
  - line: tr(H) = tr((X'X)^-1 X'X) = tr(I_p) = p
    reason: Cycle the leading `X` to the back, where the inverse cancels it.
  - line: E[RSS] = sigma^2 (n - tr(H)) = (n - p) sigma^2
    reason: The identity in `M` is `n` by `n`, so its trace is `n`.
  - line: E[s^2] = E[RSS]/(n - p) = sigma^2
    reason: Dividing by `n - p` leaves exactly the noise variance.

slips:
  - wrong: tr(H) = n
    says: You gave the size of `H`. Its trace is its rank, `p`.
  - wrong: e = H eps
    says: >-
      You used the wrong projection. `H eps` is the noise that the fit absorbs; the residuals are
      `M eps`.
  - wrong: E[RSS] = n sigma^2
    says: You treated the residuals as the noise itself. The fit absorbs `p` units of it.
  - wrong: E[RSS] = (n - p - 1) sigma^2
    says: You charged for the intercept twice. Here `p` already counts it.
  - wrong: tr(M) = n - p - 1
    says: You charged for the intercept twice. Here `p` already counts it.
  - wrong: tr(M) = p
    says: You gave the trace of `H`. `M` keeps the other `n - p` directions.

questions:
  - ask: Why does the sample variance divide by `n - 1`?
    answer: >-
      A mean is a regression on one column of ones. So `p = 1`, the residuals are the deviations
      from the mean, and their expected sum of squares is `(n - 1) sigma^2`.
  - ask: Without algebra, why are there `n - p` degrees of freedom?
    answer: >-
      The residuals obey the `p` equations `X'e = 0`. Tell me `n - p` suitably chosen ones, and I
      can work out the rest.
  - ask: Is `s^2` unbiased for the mean noise variance under heteroscedasticity?
    answer: >-
      Not in general. `E[RSS] = tr(M Omega)` weights each house's variance by `1 - h_ii`, so noise
      at high-leverage houses is undercounted.

model:
  extends: noisy residuals
steps:
  the residuals in terms of the noise:
    - M eps
    - H eps
    - eps'M eps
    - eps'H eps
    - eps'M'M eps
    - Var(e)
    - Var(e_i)
    - E[e_i^2]
    - E[e e']
    - beta'X'M X beta
    - X (w_hat - beta)
    - Var(y_hat)
  the trace that counts the degrees of freedom:
    [tr(M), tr(H), tr(M'M), tr(I_p), tr(X'X (X'X)^-1), sum_i h_ii, sum_i (1 - h_ii), rank(M),
     rank(H), eigenvalue, basis]
results:
  the mean of RSS: ["(n - p) sigma^2", "E[s^2] = sigma^2"]
