id: F11
title: Omitted-variable bias
prerequisites: [F1]
proved_by: [C9]

statement: >-
  Leave out something that moves prices, and whatever travels with it takes the credit. With the
  features held fixed and sample moments in `delta`, this is the slope's exact mean; with population
  moments, it is the slope's probability limit.
display:
  - E[w_hat_1] = beta_1 + gamma delta
  - delta = Cov(x, z)/Var(x)

key_move: >-
  Follow both paths from area to price: the direct one, and the detour through `z`, whose two legs
  multiply.
slip: >-
  Running the side regression backwards. `delta` is the slope of the omitted feature on the included
  one, so `Var(x)` goes underneath.

symbols:
  z: the quality of a house's location, which the regression leaves out
  beta_1: what a square metre really adds, with location held fixed
  w_hat_1: the slope on area from the regression that ignores location
  gamma: what a unit of location really adds to the price
  delta: how much location improves, on average, with each square metre

parts:
  - name: mean
    prompt: >-
      Price depends on `x` with weight `beta_1` and on `z` with weight `gamma`, and `delta` is the
      slope of `z` on `x`. You regress on `x` alone. Type the mean of the fitted slope.
    asks: E[w_hat_1]
    answer: beta_1 + gamma delta
    model:
      noise: {eps: "N(0, I_n)"}
      define:
        y: beta_1 x + gamma z + eps
        w_hat_1: (sum_i (x_i - xbar) y_i)/S_xx
      synonyms: {beta_hat_1: w_hat_1}
    slips:
      - wrong: beta_1 - gamma delta
        says: You have the sign of the bias wrong. The included feature gains the credit.
      - wrong: beta_1
        says: You called it unbiased, which needs `gamma = 0` or `delta = 0`.
      - wrong: gamma delta
        says: You gave only the bias. Add the true slope.
      - wrong: beta_1 + gamma
        says: You dropped `delta`. Only the part of `z` that moves with `x` leaks in.
      - wrong: beta_1 + delta
        says: You dropped `gamma`. A feature that does not affect price causes no bias.
      - wrong: beta_1 + gamma/delta
        says: You divided by `delta`. The two legs of the detour multiply.
      - wrong: beta_1 + gamma + delta
        says: You added the two legs. If either is zero there is no bias, so they multiply.
      - wrong: beta_1 (1 + gamma delta)
        says: You made the bias proportional to `beta_1`. It is there even when `beta_1 = 0`.
    problem:
      story: >-
        A square metre really adds {beta_1} thousand dollars, and a point of location score adds
        {gamma}. The slope of location score on area is {delta}. You omit location. What slope on
        area should you expect?
      givens:
        beta_1: 2..5 step 0.5
        gamma: 4..20 step 2
        delta: one of -0.1, -0.05, 0.05, 0.1, 0.2, 0.25
      require:
        - beta_1 + gamma delta != 0

  - name: delta
    prompt: >-
      `x` is in the regression and `z` is left out. Type the factor `delta` that multiplies the
      effect of `z` in the bias, using `Cov` and `Var`.
    asks: delta
    answer: Cov(x, z)/Var(x)
    slips:
      - wrong: Cov(x, z)/Var(z)
        says: You regressed `x` on `z`. The included feature's variance goes underneath.
      - wrong: Var(x)/Cov(x, z)
        says: You have the ratio upside down.
      - wrong: Cov(x, z)/sqrt(Var(x) Var(z))
        says: You wrote the correlation. `delta` is a slope.
      - wrong: Cov(x, z)
        says: You forgot to divide by `Var(x)`.
      - wrong: Cov(x, z)/sqrt(Var(x))
        says: You divided by the standard deviation. A slope needs the variance.
      - wrong: gamma Cov(x, z)/Var(x)
        says: You gave the whole bias. `delta` is the part without `gamma`.
    problem:
      story: >-
        Floor area `x` has variance {Var(x)}, and its covariance with the omitted location score `z`
        is {Cov(x, z)}. Find `delta`, the bias in the slope on area for each unit of location's
        effect.
      givens:
        Var(x): one of 200, 250, 400, 500, 800
        Cov(x, z): 10..150 step 5

questions:
  - ask: >-
      Larger houses tend to be in better locations, and you omit location. Which way is the slope on
      area biased?
    answer: >-
      Upward. Location raises price, so `gamma > 0`, and it rises with area, so `delta > 0`. The
      bias is their product.
  - ask: When does omitting a feature leave a slope unbiased?
    answer: >-
      When either leg of the detour is cut: the feature has no effect on price (`gamma = 0`), or it
      does not move with the included one (`delta = 0`). With other controls in the model, `delta`
      is the partial slope, not the raw one.

model:
  sizes: {n: [11, 7, 9]}
  indices: {i: n}
  given: {x: real n, z: real n, beta_1: real, gamma: real}
  define:
    xbar: mean(x)
    zbar: mean(z)
    S_xx: sum_i (x_i - xbar)^2
    S_xz: sum_i (x_i - xbar) (z_i - zbar)
    sigma_x: SD(x)
    sigma_z: SD(z)
    sigma_xz: Cov(x, z)
    rho: Corr(x, z)
    ddof: 1
    delta: S_xz/S_xx
  cases:
    moments divided by n: {set: {ddof: 0}}
  synonyms:
    {beta: beta_1, b_1: beta_1, s_x: sigma_x, s_z: sigma_z, r: rho, rho_xz: rho, r_xz: rho,
     S_zx: S_xz}
