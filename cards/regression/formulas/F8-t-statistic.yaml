id: F8
title: The t statistic and confidence interval
prerequisites: [F5, F7]
proved_by: [C6]

statement: >-
  Measure a weight in standard errors to test whether it could be zero, and step about two of them
  each way for a 95% interval. With normal noise of equal variance, both are exact; without
  normality, they are large-sample approximations.
display:
  - t = w_hat_j/SE(w_hat_j)
  - CI = w_hat_j +- t_{0.975, n - p} SE(w_hat_j)

key_move: >-
  Estimate over standard error. The interval is every value that the same test would not reject.
slip: >-
  Dividing by the variance, or dividing the standard error by `sqrt(n)`. The sample size is already
  inside it.

symbols:
  t: >-
    the t statistic, a weight's distance from zero in standard errors; with a subscript, or in an
    interval, a quantile of the t distribution
  CI: the 95% confidence interval for the true weight
  beta_j: the true weight on feature `j`
  v: the diagonal entry of `(X'X)^-1` for feature `j`
  Z: the weight's error, in units of its true standard deviation
  Q: the residual sum of squares, in units of the noise variance

parts:
  - name: t
    prompt: >-
      Type the statistic that tests whether the true weight on feature `j` is zero, using `w_hat_j`
      and `SE(w_hat_j)`.
    asks: t
    answer: w_hat_j/SE(w_hat_j)
    slips:
      - wrong: SE(w_hat_j)/w_hat_j
        says: You have the ratio upside down. The standard error is the ruler.
      - wrong: w_hat_j/SE(w_hat_j)^2
        says: You divided by the variance. The units cancel only with the standard error.
      - wrong: w_hat_j/(SE(w_hat_j)/sqrt(n))
        says: You divided by `sqrt(n)`. A standard error already allows for the sample size.
      - wrong: w_hat_j/sqrt(SE(w_hat_j))
        says: You took a root of the standard error, which is already a root.
      - wrong: w_hat_j^2/SE(w_hat_j)^2
        says: You squared it, which gives the F statistic.
      - wrong: w_hat_j SE(w_hat_j)
        says: You multiplied. More uncertainty should weaken the evidence.
    problem:
      story: >-
        A garage is estimated to add {w_hat_j} thousand dollars to a house, with a standard error of
        {SE(w_hat_j)}. Find the t statistic for no effect.
      givens:
        SE(w_hat_j): one of 2, 4, 5, 8, 10
        w_hat_j: 11..36

  - name: interval
    prompt: >-
      Type the 95% confidence interval for the weight on feature `j`, using `w_hat_j`,
      `SE(w_hat_j)`, `+-` and a t quantile, whose subscript gives its level and its degrees of
      freedom in `n` and `p` (the median with 5 would be `t_{0.5, 5}`).
    asks: CI
    answer: w_hat_j +- t_{0.975, n - p} SE(w_hat_j)
    model:
      define:
        t: t_{0.975, n - p}
        CI: w_hat_j + [-1, 1] t SE(w_hat_j)
      synonyms: {tstar: t, t_crit: t, t_0.975: t}
    slips:
      - wrong: w_hat_j +- t_{0.95, n - p} SE(w_hat_j)
        says: You left 5% in each tail, which makes a 90% interval.
      - wrong: w_hat_j +- t_{0.975, n - 1} SE(w_hat_j)
        says: You used the degrees of freedom of a mean. A regression leaves `n - p`.
      - wrong: w_hat_j +- t_{0.975, n - p} SE(w_hat_j)/sqrt(n)
        says: You divided by `sqrt(n)`. A standard error already allows for the sample size.
      - wrong: w_hat_j +- t_{0.975, n - p} SE(w_hat_j)^2
        says: You used the variance. The margin is measured in standard errors.
      - wrong: w_hat_j +- SE(w_hat_j)
        says: You dropped the multiplier. One standard error each way covers only about two thirds.
      - wrong: w_hat_j +- 1.96 SE(w_hat_j)
        says: You used the normal quantile. With `sigma` estimated, the t quantile is wider.
      - wrong: w_hat_j +- t_{0.975, n - p - 1} SE(w_hat_j)
        says: You charged for the intercept twice. Here `p` already counts it.
      - wrong: w_hat_j +- t_{0.975, n - p}/SE(w_hat_j)
        says: You divided by the standard error. More uncertainty must widen the interval.
    problem:
      story: >-
        In a fit of {p} weights to {n} houses, a garden adds {w_hat_j} thousand dollars, with a
        standard error of {SE(w_hat_j)}. The t multiplier is {t}. Give the 95% confidence interval.
      givens:
        p: 3..5
        n: p + (3..5)
        SE(w_hat_j): 2..6
        w_hat_j: 4 SE(w_hat_j) + (0..4)
      let:
        t: t_{0.975, n - p}

proof:
  - line: v = ((X'X)^-1)_jj, SE(w_hat_j) = s sqrt(v)
    reason: >-
      The weight has variance `sigma^2 v`, and the standard error puts `s` in place of `sigma`.
  - line: Z = (w_hat_j - beta_j)/(sigma sqrt(v))
    reason: The weight is linear in normal noise, so `Z` is standard normal.
  - line: Q = RSS/sigma^2 = (n - p) s^2/sigma^2
    reason: >-
      The residuals are that noise in `n - p` other directions, so `Q` is chi-squared and
      independent of `Z`.
  - line: (w_hat_j - beta_j)/SE(w_hat_j) = Z/sqrt(Q/(n - p))
    reason: >-
      The unknown `sigma` cancels, and the right side defines a t variable with `n - p` degrees of
      freedom. Set `beta_j = 0` for the test; solve for `beta_j` for the interval.

questions:
  - ask: Why a t distribution, and not a normal?
    answer: >-
      The standard error uses `s` in place of `sigma`, and `s` is itself noisy. Dividing by it
      fattens the tails. With 10 degrees of freedom the 95% multiplier is 2.23, and it falls to 1.96
      as they grow.
  - ask: What does the 95% in a confidence interval refer to?
    answer: >-
      To the recipe. Over repeated samples, 95% of the intervals built this way cover the true
      weight. Any one interval either covers it or does not.

model:
  extends: noisy residuals
  define:
    SE(w_hat_j): s sqrt(((X'X)^-1)_jj)
    t: w_hat_j/SE(w_hat_j)
  defaults:
    sigma_hat: s
    alpha: 0.05
    df: n - p
  cases:
    sigma known: {set: {s: sigma}}
  synonyms: {w: w_hat, b: w_hat}
