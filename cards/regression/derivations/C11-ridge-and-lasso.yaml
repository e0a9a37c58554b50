id: C11
title: Ridge and lasso
level: research
target: 5:00
prerequisites: [C2, C5]
tools: [T1, T2]

statement: >-
  A penalty on squared weights gives a closed form that always exists and is biased. With
  orthonormal features, ridge rescales every weight, while lasso takes a fixed amount off each and
  stops at zero. Centre `X` and `y`, so that the intercept is not penalised.
display:
  - w_hat_ridge = (X'X + lambda I)^-1 X'y
  - X'X = I => w_hat_ridge = w_hat/(1 + lambda)
  - X'X = I => w_hat_lasso_j = sign(w_hat_j) max(|w_hat_j| - lambda/2, 0)

task: >-
  With `X` and `y` centred, minimise `L = ||y - X w||^2 + lambda ||w||^2` to get `w_hat_ridge`, and
  find its bias when `E[y | X] = X beta`. Then, for `X'X = I`, write `w_hat_ridge` and
  `w_hat_lasso_j` (penalty `lambda ||w||_1`) in terms of the least-squares `w_hat`.
asked_as:
  - >-
    Add a squared penalty on the weights. Solve it, and show that it is biased. Then compare it with
    an absolute penalty when the features are orthonormal.
  - >-
    Why does one kind of regularisation shrink while the other selects? Derive the closed form and
    its bias, then do both for orthonormal features.

key_move: >-
  For ridge, the penalty adds one term to the usual gradient. For lasso, the loss separates into one
  problem for each weight; try each side of zero.
slip: >-
  Penalising the intercept, or leaving the features on different scales. The penalty then depends on
  your choice of origin and units.

symbols:
  X: the table of centred features, with no column of ones
  y: the sale prices less their mean, as one column
  lambda: the price charged for large weights, a positive number that you choose
  L: the ridge loss, the squared errors plus the charge
  w_hat_ridge: the weights that are best when their squares are charged for
  w_hat_lasso_j: the weight on feature `j` that is best when absolute values are charged for
  d_j: a singular value of `X`, the spread of the houses along one principal direction
  sign: "the direction of a number: 1 above zero, -1 below it"

derivation:
  - line: L = ||y - X w||^2 + lambda ||w||^2
    reason: The usual loss, plus a charge for large weights.
  - line: grad L = -2 X'y + 2 X'X w + 2 lambda w
    reason: The least-squares gradient, with one new term.
  - line: grad L = 0 => w_hat_ridge = (X'X + lambda I)^-1 X'y
    reason: >-
      Collect the terms in `w`. Every eigenvalue of that matrix is at least `lambda`, so it is
      invertible.
  - line: E[w_hat_ridge | X] = (X'X + lambda I)^-1 X'X beta
    reason: Only `y` is random, and its mean is `X beta`.
  - line: E[w_hat_ridge | X] - beta = -lambda (X'X + lambda I)^-1 beta
    reason: >-
      Write `X'X` as `(X'X + lambda I) - lambda I`. The bias is zero only if `lambda` or `beta` is.
  - line: X'X = I => w_hat_ridge = X'y/(1 + lambda) = w_hat/(1 + lambda)
    reason: With orthonormal features, least squares is just `X'y`, and ridge rescales it.
  - line: "||y - X w||^2 = ||y - X w_hat||^2 + sum_j (w_j - w_hat_j)^2"
    reason: >-
      Add and subtract `X w_hat`. The residuals are orthogonal to `X`, and `X'X = I` untangles the
      weights.
  - line: w_hat_lasso_j = argmin_{w_j} ((w_j - w_hat_j)^2 + lambda |w_j|)
    reason: Lasso's penalty is a sum too, so each weight has a problem of its own.
  - line: d((w_j - w_hat_j)^2 + lambda |w_j|)/dw_j = 2 (w_j - w_hat_j) + lambda sign(w_j)
    reason: >-
      Away from zero. It vanishes at `w_hat_j - lambda/2` if that is positive, or at
      `w_hat_j + lambda/2` if that is negative.
  - line: w_hat_lasso_j = sign(w_hat_j) max(|w_hat_j| - lambda/2, 0)
    reason: >-
      If neither is, the loss slopes down to the corner from both sides, and the weight is exactly
      zero.

slips:
  - wrong: w_hat_ridge = (X'X - lambda I)^-1 X'y
    says: You subtracted the penalty. Its gradient has the same sign as `X'X w`.
  - wrong: grad L = -2 X'y + 2 X'X w + lambda w
    says: You lost the 2 from differentiating the squared penalty.
  - wrong: E[w_hat_ridge | X] = beta
    says: You cancelled as for least squares. The `lambda I` is in the way, so ridge is biased.
  - wrong: w_hat_lasso_j = sign(w_hat_j) max(|w_hat_j| - lambda, 0)
    says: You took off `lambda`, which suits a loss of `RSS/2`. Here the threshold is `lambda/2`.

questions:
  - ask: Why does ridge have a unique solution even with more features than houses?
    answer: >-
      `X'X` has no negative eigenvalue, and adding `lambda I` lifts every one by `lambda`. For
      `lambda > 0` none is zero, so the matrix is invertible.
  - ask: Which directions does ridge shrink most?
    answer: >-
      Those in which the features barely vary. Along a singular direction of `X` with singular value
      `d_j`, the fit is multiplied by `d_j^2/(d_j^2 + lambda)`. Collinear directions have a small
      `d_j`, and nearly vanish.
  - ask: What does ridge buy with its bias?
    answer: >-
      Less variance. With `X'X = I` and spherical noise, each weight's variance falls from `sigma^2`
      to `sigma^2/(1 + lambda)^2`. For a small `lambda`, that saving outweighs the squared bias.
  - ask: Why can lasso set a weight exactly to zero, when ridge cannot?
    answer: >-
      The absolute value has a corner, so leaving zero costs `lambda` per unit from the very first
      step. With orthonormal features the fit repays only `2 |w_hat_j|` per unit, and if that is
      less, the weight stays put. A square is flat at zero, so ridge's first step is free.

model:
  extends: ridge
  given: {w: real p}
  variable: w
  define:
    L(w): "||y - X w||^2 + lambda ||w||^2"
  variants:
    L:
      - "||y - X w||^2 + lambda ||w||^2"
      - "||y - X w||^2 + lambda ||w||_1"
      - "||w - w_hat||^2 + lambda ||w||_1"
      - (w_j - w_hat_j)^2 + lambda |w_j|
  cases:
    orthonormal features:
      set: {X: basis}
      when: [X'X = I, orthonormal, orthogonal, lasso]
    w at the ridge optimum: {set: {w: w_hat_ridge}}
    w at the lasso optimum: {set: {w: w_hat_lasso}}
    w_hat for the ridge weights: {set: {w_hat: w_hat_ridge}}
steps:
  the condition for the ridge minimum:
    - X'X w - X'y + lambda w
    - X'X w_hat_ridge - X'y + lambda w_hat_ridge
    - (w - w_hat_ridge)' (X'X + lambda I) (w - w_hat_ridge)
    - X'X w + lambda w = X'y
    - X'X w_hat_ridge + lambda w_hat_ridge = X'y
    - X'X (w_hat_ridge - w_hat) + lambda w_hat_ridge
    - w'(X'X + lambda I) w
    - sqrt(lambda) I
  the lasso, one weight at a time:
    - (w_j - w_hat_j)^2
    - w_hat_j - lambda/2
    - w_j - w_hat_j
    - w_hat_lasso_j - w_hat_j
    - w - w_hat
    - w_j w_hat_j
    - subgradient
results:
  the ridge solution: [(X'X + lambda I)^-1 X'y]
  its bias:
    - (X'X + lambda I)^-1 X'X beta
    - (X'X + lambda I)^-1 X'X beta - beta
    - -lambda (X'X + lambda I)^-1 beta
    - beta - lambda (X'X + lambda I)^-1 beta
  ridge with orthonormal features: [w_hat/(1 + lambda), w_hat_j/(1 + lambda), X'y/(1 + lambda)]
  the soft threshold:
    - sign(w_hat_j) max(|w_hat_j| - lambda/2, 0)
    - sign(w_hat) max(|w_hat| - lambda/2, 0)
    - w_hat_j + lambda/2
