id: D10
title: Weighted and generalised least squares
level: senior
target: 5:00
prerequisites: [C6]
tools: [T2]

statement: >-
  If you know the noise's covariance, transform the data until the noise is spherical, and use least
  squares there. With uncorrelated noise, this weights each house by one over its noise variance.
display:
  - w_hat_GLS = (X' Omega^-1 X)^-1 X' Omega^-1 y
  - Var(w_hat_GLS | X) = (X' Omega^-1 X)^-1

task: >-
  Prices follow `y = X beta + eps`, with `E[eps | X] = 0` and a known `Var(eps | X) = Omega`. Derive
  the best linear unbiased estimate `w_hat_GLS` and its variance. Say how it weights each house when
  `Omega` is diagonal, with entries `sigma_i^2`.
asked_as:
  - >-
    Your errors are correlated and unequal, but you know their covariance. Derive something better
    than ordinary least squares, with its variance.
  - >-
    Some sale prices are far noisier than others. How should you weight them? Do it for a general
    covariance matrix, and give me the variance.

key_move: >-
  Multiply the model by a matrix `P` with `P'P = Omega^-1`. The new noise has covariance `I`, so all
  that you know of least squares applies.
slip: >-
  Weighting the squared errors by `1/sigma_i`. The rows are divided by `sigma_i`, so their squares
  are divided by `sigma_i^2`.

symbols:
  Omega: the `n` by `n` covariance matrix of the noise in the prices
  P: a whitening matrix, which undoes the noise's correlations and evens out its variances
  m: how many sales were averaged to make one row
  w_hat_GLS: the generalised least-squares weights
  x_i: the features of house `i`, as a column
  sigma_i: the standard deviation of the noise in the price of house `i`, larger for a mansion

derivation:
  - line: P = Omega^(-1/2), P'P = Omega^-1
    reason: A positive definite matrix has a symmetric square root.
  - line: P y = P X beta + P eps
    reason: Transform both sides. The true weights are the same.
  - line: Var(P eps | X) = P Omega P' = I
    reason: The new noise is spherical, so by Gauss-Markov least squares is best here.
  - line: w_hat_GLS = ((P X)'(P X))^-1 (P X)' P y = (X' Omega^-1 X)^-1 X' Omega^-1 y
    reason: Regress `P y` on `P X`. Only `P'P` survives, so any whitening matrix would do.
  - line: Var(w_hat_GLS | X) = ((P X)'(P X))^-1 = (X' Omega^-1 X)^-1
    reason: The usual variance of least squares, with a noise variance of 1.
  - line: "with Omega diagonal: w_hat_GLS = (sum_i (x_i x_i')/sigma_i^2)^-1 sum_i (x_i y_i)/sigma_i^2"
    reason: This is weighted least squares. The noisier a price, the less it counts.

slips:
  - wrong: w_hat_GLS = (X' Omega X)^-1 X' Omega y
    says: You weighted by the covariance, which favours the noisiest prices. Use its inverse.
  - wrong: w_hat_GLS = (X' Omega^(-1/2) X)^-1 X' Omega^(-1/2) y
    says: You used `P` once. It multiplies both `X` and `y`, so it appears as `P'P`.
  - wrong: Var(w_hat_GLS | X) = (X'X)^-1 X' Omega X (X'X)^-1
    says: That is the sandwich, the variance of ordinary least squares under this noise.

questions:
  - ask: >-
      Each row is the mean price of a different number of independent sales. What weights do you
      use?
    answer: >-
      The numbers of sales. A mean of `m` sales has variance `sigma^2/m`, and the weights matter
      only up to a common factor.
  - ask: What happens if your weights are wrong?
    answer: >-
      Any fixed positive weights leave the estimate unbiased when `E[eps | X] = 0`. You lose
      efficiency, and the simple variance formula fails, so use a sandwich.
  - ask: You rarely know `Omega`. What then?
    answer: >-
      Model it with a few parameters, estimate them from least-squares residuals, and plug them in.
      This feasible version is as good in large samples if that model is right, but is no longer
      sure to be unbiased.

problems:
  - name: weighted
    story: >-
      Price `y` is proportional to area `x`, with no intercept. Three sales have noise covariance
      `Omega`. Find the weighted least-squares slope.
    givens:
      x: "[1, 2, 4]"
      y: "[1..4, 4..10 step 2, 16..28 step 4]"
      Omega: "[[1, 0, 0], [0, 2..4 step 2, 0], [0, 0, 8..16 step 8]]"
    asks: w_hat_GLS
    value: (x' Omega^-1 y)/(x' Omega^-1 x)
    slips:
      - {wrong: (x'y)/(x'x), says: You gave every sale the same weight.}
      - {wrong: (x' Omega y)/(x' Omega x), says: "You weighted by the variances, not their inverses."}

model:
  extends: fit
  given: {beta: real p, Omega: spd n, variances: positive n, w: real p}
  variable: w
  noise: {eps: "N(0, Omega)"}
  define:
    y: X beta + eps
    w_hat_GLS: (X' Omega^-1 X)^-1 X' Omega^-1 y
    sigma_i^2: Omega_ii
  defaults:
    P: Omega^(-1/2)
    C: Omega^(1/2)
    L: C
    W: Omega^-1
    X_tilde: P X
    y_tilde: P y
    eps_tilde: P eps
    Xstar: P X
    ystar: P y
    epsstar: P eps
    w_hat_WLS: w_hat_GLS
  synonyms: {beta_hat_GLS: w_hat_GLS, w_GLS: w_hat_GLS}
  cases:
    uncorrelated noise:
      set: {Omega: diag(variances)}
      when: [diagonal, wls, weighted, uncorrelated]
    at the minimum: {set: {w: w_hat_GLS}}
    w_hat for the generalised weights: {set: {w_hat: w_hat_GLS}}
steps:
  the whitened model, or the weighted loss:
    - P Omega P'
    - P eps
    - P X
    - X' Omega^-1 (y - X w)
    - X' Omega^-1 X w
    - X' Omega^-1 (y - X w_hat_GLS)
results:
  the estimate: [(X' Omega^-1 X)^-1 X' Omega^-1 y]
  its variance: [(X' Omega^-1 X)^-1]
  the weights for uncorrelated noise:
    - 1/sigma_i^2
    - diag(1/sigma_i^2)
    - sum_i (y_i - x_i' w)^2/sigma_i^2
    - (sum_i (x_i x_i')/sigma_i^2)^-1 sum_i (x_i y_i)/sigma_i^2
    - inverse variance
    - inverse-variance
    - one over
