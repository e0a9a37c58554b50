id: D12
title: Reparameterised features
level: core
target: 3:00
prerequisites: [C2]

statement: >-
  Least squares depends only on the space that the columns span. Mix the features by an invertible
  matrix, and the weights change by its inverse while every fitted price stays put.
display:
  - Z = X A => w_hat_Z = A^-1 w_hat
  - Z w_hat_Z = X w_hat

task: >-
  The features `X` are replaced by `Z = X A`, where `A` is square and invertible. Find the new
  least-squares weights `w_hat_Z` in terms of `w_hat`, and show that the fitted values are
  unchanged.
asked_as:
  - >-
    I replace your features with invertible linear combinations of them, such as sums and
    differences. What happens to the coefficients, and to the predictions?
  - >-
    You change units, centre some columns and add others together. Prove in one go what that does to
    the weights and the fit.

key_move: >-
  Put `X A` into the normal equation. `A` is square, so it can come out of the inverse, in reverse
  order.
slip: >-
  Multiplying the weights by `A`. They must undo the change in the features, so they take `A^-1`.

symbols:
  A: an invertible recipe whose columns say how much of each old feature goes into a new one
  Z: the table of new features, such as total area and the gap between downstairs and upstairs
  w_hat: the least-squares weights on the old features
  w_hat_Z: the least-squares weights on the new features

derivation:
  - line: w_hat_Z = (Z'Z)^-1 Z'y = (A'X'X A)^-1 A'X'y
    reason: The normal equation for the new features. Transposing reverses the order.
  - line: w_hat_Z = A^-1 (X'X)^-1 (A')^-1 A'X'y
    reason: All three factors are square and invertible, and inverting reverses the order too.
  - line: w_hat_Z = A^-1 w_hat
    reason: "`A'` meets its inverse, which leaves the old weights."
  - line: Z w_hat_Z = X A A^-1 w_hat = X w_hat
    reason: The fitted prices are the same, and so are the residuals and `R^2`.

slips:
  - wrong: w_hat_Z = A w_hat
    says: You changed the weights as you did the features. They change by the inverse.
  - wrong: w_hat_Z = (A')^-1 w_hat
    says: You have a stray transpose. It is `X A` that the weights must undo.
  - wrong: (A'X'X A)^-1 = (A')^-1 (X'X)^-1 A^-1
    says: You kept the order. The inverse of a product reverses it.

questions:
  - ask: You measure area in units ten times as large. What happens to its weight and t statistic?
    answer: >-
      The column is divided by 10, so its weight and its standard error are both multiplied by 10.
      The t statistic does not change.
  - ask: Is ridge unchanged in the same way?
    answer: >-
      Only for an orthogonal `A`, which preserves `||w||^2`. Other changes alter what each direction
      costs, and with it the fit. That is why you standardise before you penalise.
  - ask: Can recombining the features cure collinearity?
    answer: >-
      It can make the columns orthogonal and the arithmetic stabler, but it adds no information.
      Every forecast, and every estimate of an original weight, keeps its variance.

problems:
  - name: weights
    story: >-
      A fit puts weight {w_1} on downstairs area and {w_2} on upstairs area. You refit on two new
      features: their sum, and downstairs less upstairs. Find the two new weights, in that order.
    givens: {w_1: 7..15, w_2: 1..6}
    let: {A: "[[1, 1], [1, -1]]", w_hat: "[w_1, w_2]"}
    asks: w_hat_Z
    value: A^-1 w_hat
    slips:
      - {wrong: A w_hat, says: "You multiplied by `A`. The weights take its inverse."}

model:
  extends: fit
  given: {A: real p p, w: real p}
  define:
    Z: X A
    w_hat_Z: (Z'Z)^-1 Z'y
  defaults:
    y_hat_Z: Z w_hat_Z
    y_hat_X: X w_hat
    w_hat_X: w_hat
    e_Z: y - y_hat_Z
    H_Z: Z (Z'Z)^-1 Z'
    H_X: H
  cases:
    at the minimum: {set: {w: w_hat}}
steps:
  the new features put into least squares:
    - A'X'X A
    - A'X'y
    - A'X'(y - X A w_hat_Z)
    - span
    - column space
results:
  the new weights: [A^-1 w_hat, A w_hat_Z = w_hat]
  the same fitted values: [Z w_hat_Z = X w_hat, y_hat_Z = y_hat, H_Z = H, X A A^-1 w_hat]
