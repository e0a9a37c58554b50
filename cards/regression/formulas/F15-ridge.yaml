id: F15
title: Ridge regression
prerequisites: [F2]
proved_by: [C11]

statement: >-
  Ridge minimises `RSS + lambda ||w||^2`, accepting some bias for less variance. Centre `X` and `y`
  first, so that the intercept escapes the penalty, and put the features on one scale.
display:
  - w_hat_ridge = (X'X + lambda I)^-1 X'y
  - X'X = I => w_hat_ridge = w_hat_OLS/(1 + lambda)

key_move: Take least squares, and add `lambda` down the diagonal before you invert.
slip: >-
  Leaving a column of ones in `X`. The formula then penalises the intercept, and adding a constant
  to every price changes the slopes.

symbols:
  lambda: the price charged for each unit of squared weight; scikit-learn's Ridge calls it alpha
  w_hat_ridge: the weights that minimise the squared errors plus that charge
  X: the table of centred features, with no column of ones
  y: the sale prices less their mean, as one column

parts:
  - name: ridge
    prompt: >-
      With `X` and `y` centred, type the weights that minimise `||y - X w||^2 + lambda ||w||^2`,
      using `X`, `y`, `lambda` and `I`.
    asks: w_hat_ridge
    answer: (X'X + lambda I)^-1 X'y
    slips:
      - wrong: (X'X - lambda I)^-1 X'y
        says: You subtracted the penalty, which can make the matrix singular. Ridge adds it.
      - wrong: (X'X)^-1 X'y
        says: You wrote plain least squares, with no penalty.
      - wrong: (X X' + lambda I)^-1 X'y
        says: You used `X X'`, which is `n` by `n` and cannot multiply `X'y`.
      - wrong: (X'X + lambda I) X'y
        says: You forgot the inverse.
      - wrong: ((X'X)^-1 + lambda I) X'y
        says: You added the penalty after inverting. It goes inside.
      - wrong: (X'X + 2 lambda I)^-1 X'y
        says: You kept the penalty's 2. Every term of the gradient has one, so it cancels.
      - wrong: (X'X + lambda^2 I)^-1 X'y
        says: You squared `lambda`. The penalty squares only the weights.
      - wrong: (X'X)^-1 X'y/(1 + lambda)
        says: You shrank every weight alike, which is right only when `X'X = I`.
    problem:
      story: >-
        Three houses have two centred features, in `X`, and centred prices `y`. Find the two ridge
        weights for `lambda = {lambda}`.
      givens:
        X: "[[-1, -1], [0, 1], [1, 0]]"
        y: (1..4) * [-1, 1, 0] + (1..6) * [-1, 0, 1]
        lambda: 2..5

  - name: orthonormal
    prompt: >-
      The features are orthonormal, so `X'X = I`. Type the ridge weights, using the least-squares
      weights `w_hat_OLS` and `lambda`.
    asks: w_hat_ridge
    answer: w_hat_OLS/(1 + lambda)
    restates: ["(X'X + lambda I)^-1 X'y"]
    model: {define: {X: basis}}
    slips:
      - wrong: w_hat_OLS/lambda
        says: You dropped the 1. With no penalty you must get least squares back.
      - wrong: w_hat_OLS (1 + lambda)
        says: You multiplied. A penalty shrinks the weights.
      - wrong: w_hat_OLS/(1 - lambda)
        says: You subtracted `lambda`. Ridge adds it to the diagonal.
      - wrong: (1 - lambda) w_hat_OLS
        says: You shrank linearly, which overshoots zero. Ridge divides.
      - wrong: lambda w_hat_OLS/(1 + lambda)
        says: You gave the part that ridge removes.
      - wrong: w_hat_OLS/(1 + 2 lambda)
        says: You kept the penalty's 2. It cancels against the one from the squared errors.
      - wrong: w_hat_OLS/(1 + lambda)^2
        says: You squared the factor. That is how the variance shrinks.
      - wrong: w_hat_OLS - lambda
        says: You subtracted a fixed amount, as lasso does. Ridge rescales.
    problem:
      story: >-
        Two orthonormal features of a house have the least-squares weights `w_hat_OLS`. Find their
        ridge weights for `lambda = {lambda}`.
      givens:
        lambda: one of 0.25, 0.5, 2, 3, 4
        w_hat_OLS: (1 + lambda) * [4..24 step 4, -20..-4 step 4]

questions:
  - ask: >-
      Your features are standardised and uncorrelated. Does ridge divide each weight by
      `1 + lambda`?
    answer: >-
      No. Standardised columns give `X'X = n I`, not `I`, so each weight is multiplied by
      `n/(n + lambda)`. With 30 houses and `lambda = 2` that is 0.94, not 0.33.
  - ask: Does raising `lambda` pull every ridge weight toward zero?
    answer: >-
      It always shortens the weight vector as a whole. But one weight can grow, or change sign, as
      ridge spreads the credit among correlated features.

model: {extends: ridge}
