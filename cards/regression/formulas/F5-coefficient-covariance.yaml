id: F5
title: Variance of the weights
prerequisites: [F2]
proved_by: [C6]

statement: >-
  If the model is right, and the noise is uncorrelated with the same variance for every house, the
  weights are as uncertain as the noise is large and the features are bunched together.
display:
  - Var(eps | X) = sigma^2 I => Var(w_hat | X) = sigma^2 (X'X)^-1
  - "one feature: Var(w_hat) = sigma^2/S_xx"

key_move: >-
  Noise on top, spread of the features underneath. A plank on widely spaced supports hardly rocks.
slip: Quoting it without its condition, `Var(eps | X) = sigma^2 I`. Otherwise you need the sandwich.

parts:
  - name: covariance
    prompt: >-
      The noise is uncorrelated, with variance `sigma^2` for every house. Type the covariance matrix
      of the least-squares weights, using `sigma^2` and `X`.
    asks: Var(w_hat | X)
    answer: sigma^2 (X'X)^-1
    model: {extends: noisy residuals}
    slips:
      - wrong: sigma^2 X'X
        says: You forgot the inverse. More spread in the features means less variance.
      - wrong: sigma^2 (X X')^-1
        says: You inverted `X X'`, which is `n` by `n`. The weights need a `p` by `p` matrix.
      - wrong: sigma (X'X)^-1
        says: You used the standard deviation. A variance needs `sigma^2`.
      - wrong: (X'X)^-1
        says: You dropped `sigma^2`. With no noise, the weights would not vary at all.
      - wrong: sigma^2 (X'X)^-1/n
        says: You divided by `n` again. `X'X` already grows with the sample.
      - wrong: (X'X)^-1/sigma^2
        says: You divided by `sigma^2`. More noise means more variance.
      - wrong: sigma^2 (X'X)^-1 X'
        says: You left an `X'` over. A covariance matrix is square.
      - wrong: sigma^2 X (X'X)^-1 X'
        says: You wrote the covariance of the fitted prices, `sigma^2 H`.
    problem:
      story: >-
        Three houses are fitted with an intercept and one feature, bedrooms above the town's norm.
        The noise is uncorrelated, with variance {sigma^2}. Find the 2 by 2 covariance matrix of the
        weights.
      givens:
        sigma^2: 2..60
        X: "[[1, -2..-1], [1, 0], [1, 1..2]]"

  - name: slope
    prompt: >-
      With one feature, an intercept and uncorrelated noise of variance `sigma^2`, type the variance
      of the fitted slope, using `sigma^2` and `S_xx`.
    asks: Var(w_hat)
    answer: sigma^2/S_xx
    model:
      extends: line
      given: {beta: real, sigma: positive}
      noise: {eps: "N(0, sigma^2 I_n)"}
      define: {y: beta x + eps, w_hat: S_xy/S_xx}
    slips:
      - wrong: sigma/sqrt(S_xx)
        says: You gave the standard deviation. Square it.
      - wrong: sigma^2/(n S_xx)
        says: You divided by `n` again. `S_xx` is a sum, and already grows with it.
      - wrong: sigma^2/n
        says: You gave the variance of a mean. A slope depends on the spread of the feature.
      - wrong: sigma^2 S_xx
        says: You multiplied. Spreading the areas out steadies the slope.
      - wrong: S_xx/sigma^2
        says: You have the ratio upside down. The noise goes on top.
      - wrong: sigma^2/S_xx^2
        says: You squared `S_xx`. One power cancels against the numerator's variance.
      - wrong: sigma^2/(sum_i x_i^2)
        says: You left the areas uncentred, which suits only a line with no intercept.
      - wrong: sigma^2/sqrt(S_xx)
        says: You took the root underneath only, mixing a variance with a standard error.
    problem:
      story: >-
        Price noise has variance {sigma^2} and is uncorrelated between houses. The floor areas give
        `S_xx = {S_xx}`. Find the variance of the fitted slope.
      givens:
        sigma^2: 100..900 step 50
        S_xx: one of 1000, 2000, 2500, 4000, 5000, 10000

questions:
  - ask: You may choose which houses to survey. How do you pin down the slope best?
    answer: >-
      Make `S_xx` large: take half very small houses and half very large. The price is that you can
      no longer see whether the line bends in between.
  - ask: How many more houses halve a standard error?
    answer: >-
      Four times as many, if they resemble the ones you have. `X'X` grows like `n`, so the variance
      falls like `1/n` and the standard error like `1/sqrt(n)`.
