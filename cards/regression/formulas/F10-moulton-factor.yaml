id: F10
title: The Moulton factor
prerequisites: [F6]
proved_by: [C16]

statement: >-
  Neighbours that share both their features and their shocks repeat one another, so the usual
  formula understates the slope's variance. This factor is for groups of equal size, with the same
  noise correlation for every pair in a group.
display:
  - Var_true(w_hat)/Var_naive(w_hat) ~= 1 + (m - 1) rho_x rho_eps

key_move: >-
  Each house counts once for itself, then once for each of its `m - 1` neighbours, discounted by
  both correlations.
slip: >-
  Dismissing a small correlation. It is multiplied by the group size, which may be in the hundreds.

symbols:
  m: how many houses each neighbourhood contributes
  mbar: the mean size of a neighbourhood, when they differ
  w_hat: the fitted slope
  x: the feature, centred, for all the houses as one column
  rho_x: >-
    how alike two neighbours' features are, as a correlation; 1 for a feature of the whole
    neighbourhood
  rho_eps: the correlation between two neighbours' noise
  Var_true(w_hat): how much the slope really varies, with the shared shocks counted
  Var_naive(w_hat): how much it would vary if every house's noise were independent
  B: >-
    the `n` by `n` matrix with 1 for each pair of different houses in one neighbourhood, and 0
    elsewhere

parts:
  - name: moulton
    prompt: >-
      Houses come in groups of `m`. Type the slope's true variance as a multiple of the naive one,
      using `m` and the within-group correlations `rho_x` of the feature and `rho_eps` of the noise.
    asks: Var_true(w_hat)/Var_naive(w_hat)
    relation: ≈
    answer: 1 + (m - 1) rho_x rho_eps
    restates: [Var_true]
    slips:
      - wrong: 1 + m rho_x rho_eps
        says: You counted each house as its own neighbour. It has `m - 1` of them.
      - wrong: (m - 1) rho_x rho_eps
        says: You dropped the 1. With no correlation, the naive variance is right.
      - wrong: 1 + (m - 1) rho_eps
        says: You dropped `rho_x`, which is safe only when the whole group shares the feature.
      - wrong: 1 + rho_x rho_eps
        says: You left out the group size, which is what makes a small correlation matter.
      - wrong: sqrt(1 + (m - 1) rho_x rho_eps)
        says: You gave the factor for the standard error. The variance takes its square.
      - wrong: 1 + (m - 1) (rho_x + rho_eps)
        says: You added the correlations. If either is zero there is no inflation, so they multiply.
      - wrong: 1 - (m - 1) rho_x rho_eps
        says: You subtracted. Shared shocks raise the variance.
      - wrong: 1 + m (m - 1) rho_x rho_eps
        says: You counted the pairs in a whole group. Per house there are `m - 1`.
    problem:
      story: >-
        You sample {m} houses from each of many neighbourhoods. Between neighbours, the feature has
        correlation {rho_x} and the noise {rho_eps}. By what factor does the slope's true variance
        exceed the naive one?
      givens:
        m: one of 5, 6, 9, 11, 16, 21
        rho_x: one of 0.4, 0.5, 0.6, 0.8
        rho_eps: 0.1..0.5 step 0.1

proof:
  - line: Omega = sigma^2 (I + rho_eps B)
    reason: >-
      Every house has variance `sigma^2`, and `B` marks the pairs of neighbours, who have covariance
      `rho_eps sigma^2`.
  - line: Var_true(w_hat) = (x' Omega x)/(x'x)^2 = (sigma^2/(x'x)) (1 + rho_eps (x'B x)/(x'x))
    reason: The sandwich, for one centred feature. The factor in front is the naive variance.
  - line: rho_x = (x'B x)/((m - 1) x'x)
    reason: The mean product over the `n (m - 1)` pairs of neighbours, divided by the mean square.
  - line: Var_true(w_hat)/Var_naive(w_hat) = 1 + (m - 1) rho_x rho_eps
    reason: >-
      Substitute. It is exact for the sample's own `rho_x`, and approximate for the population's.

questions:
  - ask: >-
      Groups hold 100 houses, the feature is shared within each, and the noise correlation is 0.05.
      How wrong are the usual variance and standard error?
    answer: >-
      The true variance is `1 + 99 * 0.05 = 5.95` times as large, so the true standard error is 2.44
      times as large.
  - ask: What happens to the Moulton factor when the groups differ in size?
    answer: >-
      It grows, since most houses live in the large groups. Replace `m` by `mbar + Var(m)/mbar`.
      Groups of 5 and 95, with a shared feature and noise correlation 0.1, give 9.95, where equal
      groups of 50 give 5.9.

model:
  sizes: {n: [12, 10, 6], G: [3, 2, 3], m: [4, 5, 2]}
  indices: {i: n}
  given: {x: real n, sigma: positive, rho_eps: fraction}
  noise: {eps: "N(0, Omega)"}
  define:
    B: kron(I_G, ones(m, m)) - I
    Omega: sigma^2 (I + rho_eps B)
    rho_x: (x'B x)/((m - 1) x'x)
    w_hat: (x'eps)/(x'x)
    Var_true(w_hat): Var(w_hat)
    Var_naive(w_hat): sigma^2/(x'x)
  synonyms: {rho_u: rho_eps, rho_error: rho_eps, rho_resid: rho_eps, rho_noise: rho_eps}
