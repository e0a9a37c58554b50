id: F7
title: Estimating the noise variance
prerequisites: [F4]
proved_by: [C7]

statement: >-
  The fit bends toward the noise in `p` directions, so the residuals hold only `n - p` units of it.
  This assumes a correct model and `Var(eps | X) = sigma^2 I`.
display:
  - E[RSS] = (n - p) sigma^2
  - s^2 = RSS/(n - p)

key_move: Each fitted weight uses up one house's worth of noise. Divide by what is left.
slip: >-
  Dividing by `n`, or by `n - 1`. The first ignores the fit, and the second pays only for a mean.

parts:
  - name: s2
    prompt: >-
      Type the unbiased estimate of the noise variance, using `RSS`, the number of houses `n` and
      the number of weights `p`, which counts the intercept.
    asks: s^2
    answer: RSS/(n - p)
    slips:
      - wrong: RSS/n
        says: >-
          You divided by `n`, not `n - p`. That is the maximum-likelihood estimate, which runs low.
      - wrong: RSS/(n - 1)
        says: You paid for only one weight. The fit used `p` degrees of freedom.
      - wrong: RSS/(n - p - 1)
        says: You charged for the intercept twice. Here `p` already counts it.
      - wrong: RSS/(n - 2)
        says: You used the divisor for a single feature. In general it is `n - p`.
      - wrong: sqrt(RSS/(n - p))
        says: You gave `s`. The variance is its square.
      - wrong: RSS/(n + p)
        says: You added `p`. Fitting uses degrees of freedom up.
      - wrong: RSS/p
        says: You divided by the degrees of freedom that were used, not those that are left.
      - wrong: RSS^2/(n - p)
        says: You squared `RSS`, which is already a sum of squares.
    problem:
      story: >-
        A model with {p} weights, the intercept among them, is fitted to {n} houses and leaves
        `RSS = {RSS}`. Give the unbiased estimate of the noise variance.
      givens:
        p: 3..6
        n: p + (8..20 step 2)
        RSS: (n - p) * (12..60)

  - name: rss
    prompt: >-
      The model is correct, and the noise is uncorrelated with equal variance. Type the expected
      residual sum of squares, using `sigma^2`, `n` and `p`.
    asks: E[RSS]
    answer: (n - p) sigma^2
    slips:
      - wrong: n sigma^2
        says: You counted all the noise. The fit absorbs `p` units of it.
      - wrong: p sigma^2
        says: You gave the noise that the fit absorbs. The residuals hold the rest.
      - wrong: (n - 1) sigma^2
        says: You paid only for a mean. The fit has `p` weights.
      - wrong: (n - p - 1) sigma^2
        says: You charged for the intercept twice. Here `p` already counts it.
      - wrong: (n + p) sigma^2
        says: You gave the error on fresh prices. On the training prices, the fit helps.
      - wrong: sigma^2/(n - p)
        says: You divided by the degrees of freedom. A sum grows with them.
      - wrong: (n - p) sigma
        says: You used the standard deviation. Squared errors need `sigma^2`.
      - wrong: 0
        says: >-
          You may have taken `tr(H)` to be `n`. It is `p`, which leaves `n - p` for the residuals.
    problem:
      story: >-
        You fit a correct model with {p} weights, the intercept among them, to {n} houses. The noise
        is uncorrelated, with variance {sigma^2}. What `RSS` should you expect?
      givens:
        p: 2..8
        n: 15..40 step 5
        sigma^2: one of 4, 9, 16, 25, 100

questions:
  - ask: You fit as many weights as you have houses. What is `s^2`?
    answer: >-
      Undefined. The fit passes through every price, so `RSS` and `n - p` are both zero. Nothing is
      left over from which to learn the noise.
  - ask: "`s^2` is unbiased for `sigma^2`. Is `s` unbiased for `sigma`?"
    answer: >-
      No, it runs a little low. The square root is concave, so by Jensen's inequality
      `E[s] < sigma`.

model: {extends: noisy residuals, synonyms: {w: w_hat}}
