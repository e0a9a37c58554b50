id: C16
title: Clustered errors and the Moulton factor
level: research
target: 5:00
prerequisites: [C6]
tools: [T2]

statement: >-
  Suppose that groups are of equal size, share one value of the feature, and have the same noise
  correlation between every pair of members. The slope's variance is then the naive one times the
  Moulton factor.
display:
  - Var(w_hat) = Var_naive (1 + (m - 1) rho)

task: >-
  Houses come in groups of `m`. The one feature is centred, and equals `x_g` throughout group `g`.
  The noise has variance `sigma^2`, and correlation `rho` within a group but none across groups.
  Derive the factor by which `Var(w_hat)` exceeds `Var_naive`, its value for independent noise.
asked_as:
  - >-
    Your regressor is set by neighbourhood, and neighbours share shocks. How wrong is the textbook
    variance of the slope?
  - >-
    I have ten thousand rows, but from only a hundred equal districts, and the treatment is by
    district. Derive what that does to my precision.

key_move: >-
  Count the entries in one group's block of the noise covariance: those on the diagonal, and those
  off it.
slip: >-
  Thinking that a small `rho` is harmless. It is multiplied by `m - 1`: at 0.05, groups of 100 have
  nearly six times the naive variance.

symbols:
  x: the centred feature for all the houses, as one column
  x_i: the centred school rating of house `i`
  x_g: the rating that all the houses of neighbourhood `g` have in common
  m: how many houses each neighbourhood contributes
  rho: the correlation between two neighbours' noise
  rho_x: the correlation between two neighbours' features, when they are not identical
  rho_eps: another name for `rho`, to tell it from `rho_x`
  w_hat: the fitted slope on school rating
  beta: the true slope on school rating
  Var_naive: the variance that the slope would have if every house's noise were independent

derivation:
  - line: w_hat - beta = (sum_i x_i eps_i)/(sum_i x_i^2)
    reason: With a centred feature, the slope's error is a weighted sum of the noise.
  - line: Var_naive = sigma^2/(sum_i x_i^2)
    reason: If the noise were independent, only the variances would count.
  - line: sum_i x_i^2 = m sum_g x_g^2
    reason: Each group repeats its value `m` times.
  - line: Var(sum_i x_i eps_i) = x' Omega x = sum_g x_g^2 (m sigma^2 + m (m - 1) rho sigma^2)
    reason: >-
      Groups are uncorrelated. Each one's block has `m` variances on its diagonal and `m (m - 1)`
      covariances off it.
  - line: Var(sum_i x_i eps_i) = sigma^2 (1 + (m - 1) rho) sum_i x_i^2
    reason: Take out `m sigma^2`, and go back to a sum over houses.
  - line: Var(w_hat) = Var(sum_i x_i eps_i)/(sum_i x_i^2)^2 = Var_naive (1 + (m - 1) rho)
    reason: The fixed denominator comes out squared, and one power cancels.

slips:
  - wrong: Var(w_hat) = Var_naive (1 + rho)
    says: You counted one neighbour. There are `m - 1`, which is why a small `rho` matters.
  - wrong: Var(w_hat) = Var_naive (1 + m rho)
    says: You counted each house as its own neighbour.
  - wrong: Var(sum_i x_i eps_i) = sigma^2 sum_i x_i^2
    says: You dropped the covariances between neighbours.
  - wrong: Var(sum_i x_i eps_i) = sum_g x_g^2 (m sigma^2 + m (m - 1) rho sigma^2/2)
    says: You counted each pair once. A covariance appears on both sides of the diagonal.

questions:
  - ask: Why do we cluster standard errors?
    answer: >-
      Houses in one neighbourhood share shocks, so each adds less information than an independent
      one. The usual formula counts them all in full. Clustering sums `x_i e_i` within each group
      before squaring, which keeps the covariances.
  - ask: >-
      A neighbourhood-level feature is studied with 100 houses per neighbourhood and `rho = 0.05`.
      What happens to a naive t statistic of 4?
    answer: >-
      The variance factor is 5.95, so the standard error grows 2.44 times and the statistic falls to
      1.64. It is no longer significant at 5%.
  - ask: What becomes of the Moulton factor if the feature varies within groups?
    answer: >-
      With equal groups and equally correlated noise, it is about `1 + (m - 1) rho_x rho_eps`. A
      feature that is uncorrelated within groups suffers no inflation. Unequal group sizes make it
      larger.

model:
  sizes: {n: [12, 10, 6], G: [3, 2, 3], m: [4, 5, 2]}
  indices: {i: n, j: n, g: G}
  groups: g
  given: {level: real G, beta: real, sigma: positive, rho: fraction}
  noise: {eps: "N(0, kron(I_G, sigma^2 ((1 - rho) I_m + rho ones(m, m))))"}
  define:
    x: kron(level - mean(level), ones(m))
    Omega: Var(eps)
    Omega_g: Var(eps_g)
    y: beta x + eps
    w_hat: (x'y)/(x'x)
    Var_naive(w_hat): sigma^2/(x'x)
    Var_true(w_hat): Var(w_hat)
    rho_x: 1
    rho_eps: rho
  defaults:
    X: x
    S_xx: x'x
    iota: ones(m)
    J: ones(m, m)
    epsbar_g: (sum_i eps_gi)/m
    ybar_g: (sum_i y_gi)/m
  synonyms: {x_tilde: x, beta_hat: w_hat, e: eps, ebar: epsbar}
steps:
  the variances and covariances within a group, added up:
    - Var(sum_i x_i eps_i)
    - x' Omega x
    - Var(sum_i eps_gi)
    - m (m - 1) rho sigma^2
    - m (m - 1) rho sigma^2 x_g^2
    - sigma^2 (m + m (m - 1) rho) sum_g x_g^2
    - Var(epsbar_g)
    - Omega x
    - Omega_g iota
    - iota' Omega_g iota
results:
  the inflation factor:
    - Var_naive (1 + (m - 1) rho)
    - 1 + (m - 1) rho
