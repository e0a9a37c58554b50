id: F9
title: Confidence and prediction intervals
prerequisites: [F8]
proved_by: [C6]

statement: >-
  The mean price of houses like `x_0` is uncertain only because the line is. One house's price also
  carries its own noise, which adds 1 under the root. Both intervals are exact with normal noise of
  equal variance; the prediction interval needs normality however large the sample.
display:
  - CI = y_hat_0 +- t s sqrt(x_0' (X'X)^-1 x_0)
  - PI = y_hat_0 +- t s sqrt(1 + x_0' (X'X)^-1 x_0)

key_move: >-
  Ask what is uncertain: the line alone, or the line and one new sale. Add variances first, and take
  the root last.
slip: >-
  Quoting the confidence interval for a single house. It leaves out that house's own noise, usually
  the larger part.

symbols:
  t: the multiplier for 95% cover, `t_{0.975, n - p}`
  CI: the confidence interval for the mean price of all houses with features `x_0`
  PI: the prediction interval for the price of one such house
  v: the variance of the forecast, in units of `sigma^2`

parts:
  - name: confidence
    prompt: >-
      Type the interval for the mean price of houses with features `x_0`, using the forecast
      `y_hat_0`, `+-`, the multiplier `t`, `s`, `x_0` and `X`.
    asks: CI
    answer: y_hat_0 +- t s sqrt(x_0' (X'X)^-1 x_0)
    slips:
      - wrong: y_hat_0 +- t s sqrt(1 + x_0' (X'X)^-1 x_0)
        says: You wrote the prediction interval. A mean price has no noise of its own.
      - wrong: y_hat_0 +- t s x_0' (X'X)^-1 x_0
        says: You forgot the root. The quadratic form is on the scale of a variance.
      - wrong: y_hat_0 +- t s^2 sqrt(x_0' (X'X)^-1 x_0)
        says: You used `s^2`. Outside the root it is `s`.
      - wrong: y_hat_0 +- t s sqrt(x_0' X'X x_0)
        says: You forgot to invert `X'X`.
      - wrong: y_hat_0 +- s sqrt(x_0' (X'X)^-1 x_0)
        says: You dropped the multiplier `t`.
      - wrong: y_hat_0 +- t sqrt(x_0' (X'X)^-1 x_0)
        says: You dropped `s`, which puts the margin in dollars.
      - wrong: y_hat_0 +- t s/sqrt(n)
        says: You gave the margin at the average house. It grows as `x_0` moves away.
      - wrong: y_hat_0 +- t s sqrt(x_0' (X X')^-1 x_0)
        says: You inverted `X X'`. Only the `p` by `p` matrix `X'X` fits `x_0`.
    problem:
      story: >-
        A line is fitted to four houses with feature table `X`, leaving `s = {s}`. It prices a new
        house, with features `x_0`, at {y_hat_0} thousand dollars. The t multiplier is {t}. Give the
        95% interval for the mean price of such houses.
      givens:
        X: "[[1, -1], [1, -1], [1, 1], [1, 1]]"
        x_0: "[1, 1..3]"
        s: 10..20 step 2
        y_hat_0: 300..450 step 10
      let:
        n: rows(X)
        p: cols(X)
        t: t_{0.975, n - p}

  - name: prediction
    prompt: >-
      Type the interval for the sale price of one new house with features `x_0`, using the forecast
      `y_hat_0`, `+-`, the multiplier `t`, `s`, `x_0` and `X`.
    asks: PI
    answer: y_hat_0 +- t s sqrt(1 + x_0' (X'X)^-1 x_0)
    slips:
      - wrong: y_hat_0 +- t s sqrt(x_0' (X'X)^-1 x_0)
        says: >-
          You wrote the interval for the mean. One house adds its own noise, the 1 under the root.
      - wrong: y_hat_0 +- t s (1 + sqrt(x_0' (X'X)^-1 x_0))
        says: You added standard deviations. Add the variances, then take the root.
      - wrong: y_hat_0 +- t s (1 + x_0' (X'X)^-1 x_0)
        says: You forgot the root.
      - wrong: y_hat_0 +- t s sqrt(1 - x_0' (X'X)^-1 x_0)
        says: You subtracted, as for a training residual. For a new house the two errors add.
      - wrong: y_hat_0 +- t s^2 sqrt(1 + x_0' (X'X)^-1 x_0)
        says: You used `s^2`. Outside the root it is `s`.
      - wrong: y_hat_0 +- t s
        says: You allowed for the noise, but not for the error in the line.
      - wrong: y_hat_0 +- t s sqrt(1 + x_0' X'X x_0)
        says: You forgot to invert `X'X`.
      - wrong: y_hat_0 +- s sqrt(1 + x_0' (X'X)^-1 x_0)
        says: You dropped the multiplier `t`.
    problem:
      story: >-
        A line is fitted to four houses with feature table `X`, leaving `s = {s}`. It prices a new
        house, with features `x_0`, at {y_hat_0} thousand dollars. The t multiplier is {t}. Give the
        95% interval for what this one house will sell for.
      givens:
        X: "[[1, -1], [1, -1], [1, 1], [1, 1]]"
        x_0: "[1, 1..3]"
        s: 10..20 step 2
        y_hat_0: 300..450 step 10
      let:
        n: rows(X)
        p: cols(X)
        t: t_{0.975, n - p}

proof:
  - line: v = x_0' (X'X)^-1 x_0, Var(y_hat_0) = x_0' Var(w_hat | X) x_0 = sigma^2 v
    reason: The forecast `x_0' w_hat` is a fixed combination of the weights.
  - line: Var(y_0 - y_hat_0) = sigma^2 + sigma^2 v
    reason: The new house's noise is independent of the fit, so the variances add.
  - line: CI = y_hat_0 +- t s sqrt(v)
    reason: >-
      With normal noise, the line's error over `s sqrt(v)` is a t variable with `n - p` degrees of
      freedom, as in F8.
  - line: PI = y_hat_0 +- t s sqrt(1 + v)
    reason: So is the forecast's error over `s sqrt(1 + v)`.

questions:
  - ask: What happens to the confidence and prediction intervals as the sample grows without limit?
    answer: >-
      The confidence interval shrinks to a point, since the line becomes known. The prediction
      interval settles at about `1.96 sigma` each way: no amount of data removes the next sale's
      noise.
  - ask: >-
      Why does a large sample excuse non-normal noise for a confidence interval, but not for a
      prediction interval?
    answer: >-
      The fitted line averages many noise terms, so the central limit theorem makes it nearly
      normal. A new price holds one noise term, and nothing averages it.

model:
  extends: noisy residuals
  given: {x_0: real p}
  noise: {eps_0: "N(0, sigma^2)"}
  define:
    y_0: x_0' beta + eps_0
    y_hat_0: x_0' w_hat
    alpha: 0.05
    df: n - p
    t: t_{0.975, n - p}
    CI: y_hat_0 + [-1, 1] t s sqrt(Var(y_hat_0))/sigma
    PI: y_hat_0 + [-1, 1] t s sqrt(Var(y_0 - y_hat_0))/sigma
  synonyms: {sigma_hat: s, tstar: t, t_crit: t, t_0.975: t, w: w_hat}
