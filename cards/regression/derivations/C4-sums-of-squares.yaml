id: C4
title: Splitting the sum of squares
level: core
target: 3:00
prerequisites: [C1, C2]
tools: [T4]

statement: >-
  With an intercept, the fit and the residuals are the two legs of a right triangle, and this is
  Pythagoras. With one feature, the explained share is the squared correlation.
display:
  - TSS = ESS + RSS
  - "one feature: R^2 = r^2"

task: >-
  For a least-squares fit with an intercept, show that `TSS = ESS + RSS`. Then show that with one
  feature, of slope `w`, `R^2 = r^2`.
asked_as:
  - >-
    People say that a regression explains a share of the variance. Prove that the shares add up, and
    tie that share to the correlation when there is one feature.
  - >-
    With one feature, why is `R^2` the square of the correlation? Start by showing that the total
    variation has just two pieces.

key_move: >-
  Go from the mean to each price by way of its fitted value. The normal equation makes the cross
  term zero.
slip: >-
  Using the split without an intercept. The residuals then need not sum to zero, the cross term
  survives, and `1 - RSS/TSS` can be negative.

symbols:
  w: the fitted slope, when floor area is the only feature

derivation:
  - line: y_i - ybar = (y_hat_i - ybar) + e_i
    reason: Add and subtract the fitted price.
  - line: TSS = sum_i (y_i - ybar)^2 = ESS + RSS + 2 sum_i (y_hat_i - ybar) e_i
    reason: Square and sum. Only the cross term is in the way.
  - line: X'e = 0 => sum_i e_i = 0
    reason: The normal equation. The intercept's column of ones makes the residuals sum to zero.
  - line: sum_i (y_hat_i - ybar) e_i = w_hat'X'e - ybar sum_i e_i = 0
    reason: The fitted prices are `X w_hat`, so both pieces vanish.
  - line: TSS = ESS + RSS
    reason: The cross term has gone.
  - line: "one feature: y_hat_i - ybar = w (x_i - xbar)"
    reason: The line passes through the point of means.
  - line: ESS = w^2 S_xx = S_xy^2/S_xx
    reason: Square and sum, then put in `w = S_xy/S_xx`.
  - line: R^2 = ESS/TSS = S_xy^2/(S_xx S_yy) = r^2
    reason: "`TSS` is `S_yy`, and what is left is the correlation, squared."

slips:
  - wrong: "without an intercept: TSS = ESS + RSS"
    says: You dropped the intercept, which is what makes the residuals sum to zero.
  - wrong: TSS = ESS - RSS
    says: You subtracted. The two parts add up to the total.
  - wrong: R^2 = RSS/TSS
    says: You gave the share left unexplained.
  - wrong: ESS = w S_xx
    says: You forgot to square the slope along with the deviations.
  - wrong: r^2 = S_xy/(S_xx S_yy)
    says: You squared the bottom of the correlation, but not the top.

questions:
  - ask: Where does the proof of `TSS = ESS + RSS` use the intercept?
    answer: >-
      In `sum_i e_i = 0`, which is the row of `X'e = 0` that belongs to the column of ones. Without
      it, the term `ybar sum_i e_i` stays in the cross product.
  - ask: Give two ways to get a negative `R^2`.
    answer: >-
      Score the model on test data, or fit it without an intercept. Either way, nothing guarantees
      that it beats the mean price.
  - ask: With several features, is `R^2` still a squared correlation?
    answer: >-
      Yes: the squared correlation between the prices and the fitted prices, in the sample and with
      an intercept.

model:
  extends: sums of squares
  define:
    w: S_xy/S_xx
  defaults:
    b: ybar - w xbar
    J: iota iota'/n
    ebar: mean(e)
    y_hat_bar: mean(y_hat)
  cases:
    one feature: {set: {X: "[ones(n), x]"}}
    J for the matrix of ones: {set: {J: iota iota'}}
    no intercept:
      drops: true
      set: {X: "[x, second]"}
      when: [without an intercept, without the intercept, without intercept, no intercept, through the origin]
    w for all the weights: {set: {w: w_hat}}
    w_hat for the slope: {set: {w_hat: S_xy/S_xx}}
steps:
  that the cross term vanishes:
    - sum_i (y_hat_i - ybar) e_i
    - y_hat'e
    - Cov(y_hat, e)
    - sum_i (x_i - xbar) e_i
    - H M
    - sum_i y_i y_hat_i
    - orthogonal
    - projection
  ESS or RSS with one feature:
    - S_xy^2/S_xx
    - S_yy - S_xy^2/S_xx
    - w (x_i - xbar)
    - S_xy^2/(S_xx S_yy)
results:
  TSS = ESS + RSS: [ESS + RSS, TSS = ESS + RSS]
  R^2 = r^2: [r^2]
