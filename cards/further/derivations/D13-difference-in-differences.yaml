id: D13
title: Difference-in-differences as a regression
level: senior
target: 4:00
prerequisites: [C2]

statement: >-
  Regress on a group dummy, a period dummy and their product. The weight on the product is the
  change in the treated group's mean less the change in the control group's.
display:
  - delta = (ybar_11 - ybar_10) - (ybar_01 - ybar_00)

task: >-
  Least squares fits `y_hat = alpha + beta G + gamma T + delta G T`, where `G` is 1 in the treated
  town and `T` is 1 after the change. The mean prices are `ybar_00`, `ybar_01`, `ybar_10` and
  `ybar_11`, with `G` first. Derive `delta` in terms of them.
asked_as:
  - >-
    One town gets a railway station and its neighbour does not. You have sales from both, before and
    after. Which regression coefficient measures the effect, and what does it equal?
  - >-
    Two dummies and their interaction. Show me what the interaction's coefficient is, in group
    means.

key_move: >-
  Four weights for four cells: the fit can match every cell's mean, so it does. Write the four
  means, and subtract twice.
slip: >-
  Stopping after one difference. The treated town's change includes the market's trend, and the gap
  afterwards includes the gap that was always there.

symbols:
  G: 1 for a sale in the town that gets a station, and 0 in the town that does not
  T: 1 for a sale after the station opens, and 0 before
  alpha: the fitted price in the control town beforehand
  beta: the fitted gap between the towns beforehand
  gamma: the fitted change over time in the control town
  delta: the extra change in the treated town, which estimates the station's effect
  ybar_00: the mean price in the control town, before
  ybar_01: the mean price in the control town, after
  ybar_10: the mean price in the treated town, before
  ybar_11: the mean price in the treated town, after

derivation:
  - line: ybar_00 = alpha, ybar_01 = alpha + gamma
    reason: >-
      The weights can set each cell's fitted price freely, and the constant with the least squared
      error in a cell is its mean. Start with `G = 0`.
  - line: ybar_10 = alpha + beta, ybar_11 = alpha + beta + gamma + delta
    reason: Now `G = 1`. The product is 1 in the last cell alone.
  - line: ybar_01 - ybar_00 = gamma
    reason: The control town's change is the trend.
  - line: ybar_11 - ybar_10 = gamma + delta
    reason: The treated town's change is the trend and something more. Its own level cancels.
  - line: delta = (ybar_11 - ybar_10) - (ybar_01 - ybar_00)
    reason: Subtract, and the trend cancels too.

slips:
  - wrong: delta = ybar_11 - ybar_10
    says: That is the treated town's change, which still includes the trend `gamma`.
  - wrong: delta = ybar_11 - ybar_01
    says: That is the gap afterwards, which still includes the old gap `beta`.
  - wrong: ybar_11 = alpha + delta
    says: In the last cell all the dummies are 1, so `beta` and `gamma` count too.

questions:
  - ask: What must be true for `delta` to be the station's effect?
    answer: >-
      Parallel trends: without it, both towns' mean prices would have changed by the same amount.
      Their levels may differ. The station must also leave the control town, and the prices before
      it opened, unaffected.
  - ask: Does it matter whether you use prices or their logs?
    answer: >-
      Yes. One assumes equal changes in dollars, and the other equal changes in per cent. If the
      towns start at different levels and the market moves, they cannot both hold.
  - ask: You have thousands of sales. Can you trust the usual standard error?
    answer: >-
      No. Sales in one town and period share shocks, so you should cluster by town, and that takes
      many towns. With only two, the station cannot be told from any other local shock.

problems:
  - name: effect
    story: >-
      In a town that got a station, the mean price went from {ybar_10} to {ybar_11}. In a town that
      did not, it went from {ybar_00} to {ybar_01}. Find the weight on the product of the town and
      period dummies.
    givens:
      ybar_00: 200..260 step 10
      ybar_01: ybar_00 + (5..30 step 5)
      ybar_10: 280..340 step 10
      ybar_11: ybar_10 + (32..60 step 4)
    asks: delta
    value: (ybar_11 - ybar_10) - (ybar_01 - ybar_00)
    slips:
      - {wrong: ybar_11 - ybar_10, says: You left in the trend that both towns shared.}
      - {wrong: ybar_11 - ybar_01, says: You left in the gap that the towns began with.}

model:
  sizes: {n: [9]}
  indices: {i: n}
  given: {y: real n}
  define:
    G: "[0, 0, 0, 0, 0, 1, 1, 1, 1]"
    T: "[0, 0, 1, 1, 1, 0, 1, 1, 1]"
    X: "[ones(n), G, T, diag(G) T]"
    w_hat: (X'X)^-1 X'y
    y_hat: X w_hat
    alpha: "[1, 0, 0, 0]' w_hat"
    beta: "[0, 1, 0, 0]' w_hat"
    gamma: "[0, 0, 1, 0]' w_hat"
    delta: "[0, 0, 0, 1]' w_hat"
    ybar_00: (sum_i (1 - G_i) (1 - T_i) y_i)/(sum_i (1 - G_i) (1 - T_i))
    ybar_01: (sum_i (1 - G_i) T_i y_i)/(sum_i (1 - G_i) T_i)
    ybar_10: (sum_i G_i (1 - T_i) y_i)/(sum_i G_i (1 - T_i))
    ybar_11: (sum_i G_i T_i y_i)/(sum_i G_i T_i)
  defaults:
    e: y - y_hat
  synonyms: {alpha_hat: alpha, beta_hat: beta, gamma_hat: gamma, delta_hat: delta}
steps:
  the fitted price of the treated town afterwards:
    - alpha + beta + gamma + delta
    - gamma + delta
    - beta + delta
    - ybar_11 - alpha - beta - gamma
results:
  the difference in differences: [(ybar_11 - ybar_10) - (ybar_01 - ybar_00)]
