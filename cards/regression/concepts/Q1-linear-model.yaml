id: Q1
title: What a linear model is

statement: >-
  A price is a weighted sum of features, plus noise. Least squares estimates the weights by making
  the summed squared residuals as small as it can. Linear means linear in the weights: the features
  may be as curved as you like.
display:
  - y = X beta + eps
  - w_hat = argmin_w ||y - X w||^2
  - p = k + 1

key_move: >-
  Keep two worlds apart. `beta` and `eps` made the prices, and you never see them; `w_hat` and `e`
  are what you compute.
slip: >-
  Mixing two meanings of `p`. Here it counts every weight, the intercept included, and `k` counts
  the features.

questions:
  - ask: You model price on area and area squared. Is that still linear regression?
    answer: >-
      Yes. Area squared is just another column of `X`, and the price is still a weighted sum of
      columns. A weight in an exponent would not be.
  - ask: What is the difference between the noise and a residual?
    answer: >-
      The noise is a price's distance from the true line, which you never see. A residual is its
      distance from the fitted line. The fit chases the data, so the residuals have the smaller sum
      of squares.
  - ask: What does least squares minimise, and when is there just one answer?
    answer: >-
      The sum of the squared residuals. The weights are unique when no column of `X` is a
      combination of the others. The fitted prices are unique in any case.
