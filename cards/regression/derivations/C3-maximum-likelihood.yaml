id: C3
title: Least squares as maximum likelihood
level: core
target: 3:00
prerequisites: [C2]
tools: [T1]

statement: >-
  If the noise is independent and normal, the weights that make the prices most probable are the
  least-squares weights. The most probable noise variance is the plain mean of the squared
  residuals.
display:
  - w_hat_MLE = w_hat_OLS
  - sigma_hat^2 = RSS/n

task: >-
  Prices follow `y_i = x_i'w + eps_i`, with independent noise `eps_i ~ N(0, sigma^2)`. Write the
  likelihood `L`. Show that `w_hat_MLE` is the least-squares solution, and that the variance
  estimate `sigma_hat^2` is `RSS/n`.
asked_as:
  - >-
    Suppose the errors are independent and Gaussian. Which weights make the data most probable, and
    which noise variance?
  - >-
    Give me a probabilistic reason for squaring the errors. What does the same argument say about
    the noise variance?

key_move: >-
  Take logs. The bell curves become a sum of squares with a minus sign in front, and the weights
  appear nowhere else.
slip: Expecting `n - p`, or calling the result unbiased. Likelihood divides by `n`, and so runs low.

symbols:
  x_i: the features of house `i`, as a column
  L: >-
    the likelihood, the joint density of the prices that you saw, for trial values of `w` and
    `sigma`
  w_hat_MLE: the weights at the likelihood's peak
  sigma_hat^2: the noise variance at the likelihood's peak
  b: the scale of Laplace noise
  N: the normal distribution, given by its mean and its variance

derivation:
  - line: L = prod_i (1/sqrt(2 pi sigma^2)) exp(-(y_i - x_i'w)^2/(2 sigma^2))
    reason: Each price has a bell curve centred on its forecast, and independent densities multiply.
  - line: log L = -(n/2) log(2 pi sigma^2) - (1/(2 sigma^2)) sum_i (y_i - x_i'w)^2
    reason: The log keeps the peak where it is, and makes the product a sum.
  - line: w_hat_MLE = argmin_w sum_i (y_i - x_i'w)^2 = w_hat_OLS
    reason: Whatever `sigma` is, `log L` is highest where the sum of squares is lowest.
  - line: "w = w_hat_MLE: log L = -(n/2) log(2 pi sigma^2) - RSS/(2 sigma^2)"
    reason: At those weights, the sum of squares is `RSS`.
  - line: d log L/d(sigma^2) = -n/(2 sigma^2) + RSS/(2 sigma^4)
    reason: Treat `sigma^2` as a single variable.
  - line: d log L/d(sigma^2) = 0 => sigma_hat^2 = RSS/n
    reason: >-
      Multiply through by `2 sigma^4`. The derivative goes from positive to negative here, so this
      is the peak.

slips:
  - wrong: E[RSS/n] = sigma^2
    says: The fit has soaked up some noise, so `RSS/n` is too small on average.
  - wrong: sigma_hat^2 = RSS/(n - p)
    says: You wrote the unbiased estimate. Maximum likelihood divides by `n`, and is biased low.
  - wrong: log L = -(n/2) log(2 pi sigma^2) + (1/(2 sigma^2)) sum_i (y_i - x_i'w)^2
    says: You lost the minus sign in the exponent. Large errors must be less likely.
  - wrong: log L = -(1/2) log(2 pi sigma^2) - (1/(2 sigma^2)) sum_i (y_i - x_i'w)^2
    says: You counted the constant once. Each of the `n` houses brings one.
  - wrong: d log L/d(sigma^2) = -n/(2 sigma^2) - RSS/(2 sigma^4)
    says: You lost a sign. The derivative of `-1/sigma^2` is positive.

questions:
  - ask: Which loss does maximum likelihood give if the noise is Laplace?
    answer: >-
      Absolute error. With scale `b`, the log-density is `-log(2 b) - |e_i|/b`, so you minimise
      `sum_i |e_i|`. That fits the median price, and resists outliers.
  - ask: Is a maximum-likelihood estimate always unbiased?
    answer: >-
      No. In regression `E[RSS/n] = sigma^2 (n - p)/n`, which is too low. The bias fades as `n`
      grows.
  - ask: Why square the errors at all?
    answer: >-
      The log of a normal density is a negative square, so squared error is the likelihood's own
      choice for normal noise. Even without normality it targets the mean price, and has a closed
      form.

model:
  extends: fit
  sizes: {n: [6, 5, 7], p: [2, 3, 2]}
  given: {w: real p, sigma: 0.7..1.3}
  noise: {y: "N(X (w + offset), sigma^2 I_n)"}
  variable: w
  define:
    # A trial w misses the truth, so that `E[RSS]` is not `n sigma^2` in any case.
    offset: ones(p)/5
    eps: y - X w
    L(w, sigma): prod_i exp(-eps_i^2/(2 sigma^2))/sqrt(2 pi sigma^2)
    ell(w, sigma): log L
    NLL(w, sigma): -ell
    density: exp(-eps_i^2/(2 sigma^2))/sqrt(2 pi sigma^2)
    RSS(w): eps'eps
    w_hat_MLE: w_hat_OLS
    sigma_hat^2: "||y - X w_hat||^2/n"
    sigma_hat_MLE^2: sigma_hat^2
  variants:
    L: [L, ell, -ell]
    density: [L, density]
    NLL: [-ell - (n/2) log(2 pi), -ell]
    ell: [ell, -ell, ell + (n/2) log(2 pi), -ell - (n/2) log(2 pi)]
  synonyms: {l: ell, ll: ell, LL: ell, loglik: ell, beta: w}
  cases:
    w at its best: {set: {w: w_hat}}
    sigma at its best for this w: {set: {sigma^2: RSS/n}}
    RSS of the fit: {set: {offset: 0, RSS: "||y - X w_hat||^2"}}
steps:
  the log-likelihood:
    - RSS/sigma^2
    - (y_i - x_i'w)^2/sigma^2
    - log L
    - n log(sigma)
    - n log(2 pi sigma^2)
    - X'(y - X w)/sigma^2
  the condition on the variance:
    - d log L/d(sigma^2)
    - d log L/dsigma
    - n/sigma^2 - RSS/sigma^4
    - n/sigma - RSS/sigma^3
    - n sigma^2 - RSS
    - n sigma^2 - ||y - X w_hat||^2
    - RSS/(n sigma^2)
    - n/sigma^2
    - n sigma^2
results:
  that the likeliest weights are least squares:
    [w_hat_MLE = w_hat_OLS, (X'X)^-1 X'y, X'X w = X'y, argmin_w RSS, ols, least squares]
  the variance estimate: [RSS/n, "||y - X w_hat||^2/n"]
