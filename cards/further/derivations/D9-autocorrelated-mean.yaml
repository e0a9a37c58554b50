id: D9
title: The variance of a mean under AR(1) errors
level: research
target: 5:00
prerequisites: [C6]
tools: [T2]

statement: >-
  When each error carries over a fraction `rho` of the last, the mean of a long series has
  `(1 + rho)/(1 - rho)` times the variance that independent errors would give it.
display:
  - Var(ybar) = (sigma^2/n) (1 + 2 sum_{k=1}^{n-1} (1 - k/n) rho^k)
  - Var(ybar) ~= (sigma^2/n) ((1 + rho)/(1 - rho))

task: >-
  A stationary series has `y_t = mu + eps_t`, and `eps_t` is `rho` times the previous error plus a
  fresh shock. With `Var(eps_t) = sigma^2`, derive `Var(ybar)` over `n` periods, exactly and then
  for large `n`.
asked_as:
  - >-
    You average `n` months of a price index whose errors are AR(1). How far off is the usual
    variance of the mean?
  - >-
    Each observation is correlated with the one before, and the correlation decays geometrically.
    What is the variance of their mean, and how many independent observations are they worth?

key_move: >-
  Add up the whole covariance matrix, one diagonal at a time. Lag `k` appears `n - k` times on each
  side.
slip: >-
  Summing only one side of the diagonal, which loses the 2 and gives the factor `1/(1 - rho)`.

symbols:
  n: how many months are averaged
  y: the town's typical sale price in each month
  ybar: the mean of those monthly prices
  mu: the long-run level of prices
  eps: how far each month's price is from that level
  sigma^2: the variance of one month's error, carry-over included
  rho: the fraction of one month's error that lasts into the next, between -1 and 1
  k: a lag, the number of months between two prices

derivation:
  - line: Cov(eps_t, eps_s) = sigma^2 rho^|t - s|
    reason: >-
      Each month keeps a fraction `rho` of the earlier error, and later shocks are unrelated to it.
  - line: Var(ybar) = (1/n^2) sum_t sum_s Cov(eps_t, eps_s)
    reason: The variance of a sum adds up every entry of the covariance matrix.
  - line: Var(ybar) = (sigma^2/n^2) (n + 2 sum_{k=1}^{n-1} (n - k) rho^k)
    reason: The diagonal has `n` entries, and lag `k` has `n - k` on each side of it.
  - line: Var(ybar) = (sigma^2/n) (1 + 2 sum_{k=1}^{n-1} (1 - k/n) rho^k)
    reason: Take out a factor of `n`. This is exact.
  - line: Var(ybar) ~= (sigma^2/n) (1 + (2 rho)/(1 - rho))
    approximate: true
    reason: >-
      For large `n`, `rho^k` dies away while `k/n` is still tiny, which leaves a geometric series.
  - line: 1 + (2 rho)/(1 - rho) = (1 + rho)/(1 - rho)
    reason: This is the factor by which the usual `sigma^2/n` is out.

slips:
  - wrong: Var(ybar) = sigma^2/n
    says: You left out the covariances, as if the months were independent.
  - wrong: Var(ybar) = (sigma^2/n) (1 + sum_{k=1}^{n-1} (1 - k/n) rho^k)
    says: You lost the 2. Each lag appears on both sides of the diagonal.
  - wrong: Var(ybar) = (sigma^2/n) (1 + 2 sum_{k=1}^{n-1} rho^k)
    says: You counted each lag `n` times. Only `n - k` pairs of months are `k` apart.

questions:
  - ask: You have 190 months with `rho = 0.9`. How many independent months are they worth?
    answer: >-
      About `n (1 - rho)/(1 + rho) = 10`. The usual standard error is too small by a factor of about
      `sqrt(19)`, or more than 4.
  - ask: What if `rho` is negative?
    answer: >-
      The factor is below 1. Neighbouring errors tend to cancel, so the mean is more precise than
      independence would suggest.
  - ask: What would you do if you did not trust the AR(1) form?
    answer: >-
      Estimate the covariance at each lag up to some cut-off, and add them with weights that taper
      to zero. That is the Newey-West estimator.

problems:
  - name: mean
    story: >-
      You average {n} months of a price index. Its errors are AR(1) with `rho = {rho}`, and each has
      variance {sigma^2}. Find the variance of the mean, by the formula for large `n`.
    givens:
      n: one of 200, 300, 400, 600
      rho: one of 0.2, 0.5, 0.6, 0.75, 0.8
      sigma^2: 12..60 step 12
    asks: Var(ybar)
    value: (sigma^2/n) ((1 + rho)/(1 - rho))
    slips:
      - {wrong: sigma^2/n, says: You treated the months as independent.}
      - {wrong: sigma^2/(n (1 - rho)), says: You summed only one side of the diagonal.}

model:
  sizes: {n: [7, 5, 9]}
  indices: {t: n, s: n, i: n, j: n, k: n, l: n}
  given: {mu: real, sigma: positive, rho: 0.3..0.8}
  noise: {eps: "N(0, Omega)"}
  define:
    # An index has a value only if the model counts it out.
    t: sum_{l <= t} 1
    s: sum_{l <= s} 1
    k: sum_{l <= k} 1
    i: sum_{l <= i} 1
    j: sum_{l <= j} 1
    Omega_ts: sigma^2 rho^|t - s|
    y: mu + eps
    ybar: mean(y)
  defaults:
    epsbar: mean(eps)
    gamma_k: sigma^2 rho^k
    sigma_u^2: sigma^2 (1 - rho^2)
    iota: ones(n)
steps:
  the sum of all the covariances:
    - sum_t sum_s Cov(eps_t, eps_s)
    - sum_t sum_s Cov(y_t, y_s)
    - rho^|t - s|
    - rho^|i - j|
    - sum_{k=1}^{n-1} (n - k) rho^k
    - (n - k) rho^k
    - iota' Omega iota
results:
  the exact variance:
    - (sigma^2/n) (1 + 2 sum_{k=1}^{n-1} (1 - k/n) rho^k)
    - (sigma^2/n^2) (n + 2 sum_{k=1}^{n-1} (n - k) rho^k)
    - (sigma^2/n) ((1 + rho)/(1 - rho) - (2 rho (1 - rho^n))/(n (1 - rho)^2))
  the factor for a long series:
    - (1 + rho)/(1 - rho)
    - sigma^2 (1 + rho)/(1 - rho)
    - (sigma^2/n) (1 + rho)/(1 - rho)
