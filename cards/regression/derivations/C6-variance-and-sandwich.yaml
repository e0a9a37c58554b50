id: C6
title: The variance of the weights, and the sandwich
level: senior
target: 4:00
prerequisites: [C5]
tools: [T2]

statement: >-
  The weights inherit the noise's covariance through a fixed matrix, which gives the sandwich. If
  the noise is uncorrelated with equal variances, it collapses to the familiar form.
display:
  - Var(w_hat | X) = (X'X)^-1 X' Omega X (X'X)^-1
  - Omega = sigma^2 I => Var(w_hat | X) = sigma^2 (X'X)^-1

task: >-
  Prices follow `y = X beta + eps`, with `E[eps | X] = 0`. Derive `Var(w_hat | X)` for a general
  noise covariance `Var(eps | X) = Omega`, and for the spherical case `Omega = sigma^2 I`.
asked_as:
  - >-
    Where do the standard errors in a regression table come from? Then tell me what changes if the
    errors have an arbitrary covariance.
  - >-
    How much would your coefficients move in a fresh sample? Do it with and without equal,
    uncorrelated errors.

key_move: >-
  Write the estimation error as one matrix times the noise, and use the variance rule. Do the
  general case first.
slip: Cancelling down to `sigma^2 (X'X)^-1` in silence. Say `Omega = sigma^2 I` before you use it.

symbols:
  A: the matrix `(X'X)^-1 X'`, which turns prices into weights

derivation:
  - line: A = (X'X)^-1 X'
    reason: Name the matrix that turns prices into weights. Given `X`, it is a constant.
  - line: w_hat = A (X beta + eps) = beta + A eps
    reason: "`A X` is the identity, so all that is random is `A eps`."
  - line: Var(w_hat | X) = A Var(eps | X) A' = A Omega A'
    reason: The constant `beta` adds no variance, and the variance rule does the rest.
  - line: Var(w_hat | X) = (X'X)^-1 X' Omega X (X'X)^-1
    reason: Transposing reverses the order, and `(X'X)^-1` is symmetric. This is the sandwich.
  - line: Omega = sigma^2 I => Var(w_hat | X) = sigma^2 (X'X)^-1 X'X (X'X)^-1
    reason: Now assume equal variances and no correlation. The scalar moves to the front.
  - line: Var(w_hat | X) = sigma^2 (X'X)^-1
    reason: The meat has become `X'X`, and cancels one slice of bread.

slips:
  - wrong: Var(w_hat | X) = sigma^2 (X'X)^-1
    says: You simplified without assuming `Omega = sigma^2 I`. State that first.
  - wrong: Var(w_hat | X) = (X'X)^-1 X' Omega X
    says: You left off the second slice of bread, `(X'X)^-1`.
  - wrong: Var(w_hat | X) = (X' Omega^-1 X)^-1
    says: You wrote the covariance of generalised least squares, a different estimator.
  - wrong: Var(w_hat | X) = sigma^2 X'X
    says: You lost the inverse. More spread in the features means less variance.

questions:
  - ask: What does heteroscedasticity do to a regression?
    answer: >-
      The weights stay unbiased, but `sigma^2 (X'X)^-1` is no longer their covariance, so the usual
      tests mislead. Use the sandwich, with bread `(X'X)^-1` and meat `X' Omega X`, estimating the
      diagonal of `Omega` by the squared residuals.
  - ask: What are the variance and standard error of the slope with one feature and spherical noise?
    answer: >-
      The slope's error is `(sum_i (x_i - xbar) eps_i)/S_xx`, so its variance is `sigma^2/S_xx`. Its
      standard error is `s/sqrt(S_xx)`.
  - ask: Why is a prediction interval wider than the confidence interval at the same features?
    answer: >-
      The fitted mean `x_0' w_hat` has variance `sigma^2 x_0' (X'X)^-1 x_0`. One new sale also has
      its own independent noise, which adds a whole `sigma^2`.

model:
  extends: correlated noise
  cases:
    spherical noise:
      set: {Omega: sigma^2 I_n}
      when:
        [sigma^2 I, Var(eps_i) = sigma^2, spherical, homosced, homosked, iid, classical,
         equal variance, constant variance]
      until:
        [Var(eps) = Omega, "E[eps eps'] = Omega", general, heterosced, heterosked,
         any omega, arbitrary]
steps:
  the estimate as a linear map of the noise:
    - (X'X)^-1 X'eps
    - X'eps
    - (X'X)^-1 X' Var(y) X (X'X)^-1
    - (X'X)^-1 X' E[eps eps'] X (X'X)^-1
    - X' Var(y)
    - Var(X'y)
    - X'X Var(w_hat)
    - E[y y']
    - quadratic form
    - any vector
    - fixed vector
    - E[w_hat w_hat']
results:
  the sandwich: [(X'X)^-1 X' Omega X (X'X)^-1]
  the spherical case: [sigma^2 (X'X)^-1]
