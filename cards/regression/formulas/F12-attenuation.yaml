id: F12
title: Attenuation from measurement error
prerequisites: [F1]
proved_by: [C10]

statement: >-
  Noise in a feature smears the houses sideways and flattens the line. With one feature, whose error
  is independent of its true value and of the price noise, a large sample recovers only the signal's
  share of the slope.
display:
  - plim w_hat = beta sigma_xstar^2/(sigma_xstar^2 + sigma_u^2)

key_move: >-
  A slope is a covariance over a variance. Measurement error adds nothing to the top and swells the
  bottom.
slip: "Putting the error's variance on top. Test it: with no error, the factor must be 1."

symbols:
  beta: what a true square metre adds to the price
  w_hat: the slope that you get from the areas in the listings
  sigma_xstar^2: how much the true floor areas vary, as a variance
  sigma_u^2: the variance of the errors in the listed areas

parts:
  - name: plim
    prompt: >-
      The one feature is measured with independent error. Type the limit of the fitted slope, using
      the true slope `beta`, the true feature's variance `sigma_xstar^2` and the error's variance
      `sigma_u^2`.
    asks: plim w_hat
    answer: beta sigma_xstar^2/(sigma_xstar^2 + sigma_u^2)
    slips:
      - wrong: beta sigma_u^2/(sigma_xstar^2 + sigma_u^2)
        says: You kept the error's share. The slope keeps the signal's.
      - wrong: beta (sigma_xstar^2 + sigma_u^2)/sigma_xstar^2
        says: You flipped the ratio, which would steepen the line.
      - wrong: beta sigma_xstar^2/sigma_u^2
        says: You divided signal by error. Divide it by the total.
      - wrong: sigma_xstar^2/(sigma_xstar^2 + sigma_u^2)
        says: You gave the reliability ratio. Multiply it by `beta`.
      - wrong: beta
        says: You assumed that the error averages out. It stays in the feature's variance for ever.
      - wrong: beta sigma_xstar^2/(sigma_xstar^2 - sigma_u^2)
        says: You subtracted the variances. Independent error adds to the spread.
      - wrong: beta sigma_xstar/(sigma_xstar + sigma_u)
        says: You used standard deviations. It is variances that add.
      - wrong: beta sqrt(sigma_xstar^2/(sigma_xstar^2 + sigma_u^2))
        says: You took a root. That is how a correlation shrinks; a slope shrinks by the full ratio.
    problem:
      story: >-
        A true square metre adds {beta} thousand dollars. True areas have variance {sigma_xstar^2},
        and the listings add independent error of variance {sigma_u^2}. What slope does a huge
        sample of listings give?
      givens:
        beta: 2..6 step 0.5
        sigma_u^2: one of 50, 100, 200
        sigma_xstar^2: sigma_u^2 * (3..9)

questions:
  - ask: Will more data cure attenuation?
    answer: >-
      No. The slope converges, but to the wrong number. You need a better measurement, an instrument
      such as a second independent measurement, or the reliability ratio to divide by.
  - ask: Does measurement error in the price flatten the slope too?
    answer: >-
      Not if it is uncorrelated with the feature. It then joins the ordinary noise, widening the
      error bars and leaving the slope centred.

model:
  extends: measurement error
  cases:
    sigma_x for the true area: {set: {sigma_x: sigma_xstar}}
