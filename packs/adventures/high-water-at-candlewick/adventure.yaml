_id: sampleCity000000
name: High Water at Candlewick
img: systems/idle-hours/assets/banners/city.svg
caption: A two-day city conspiracy for heroes.
description: >-
  <p>The notice of a terrible flood has been printed two days early. The gatekeeper is missing, the tide is making,
  and the heroes can barely afford breakfast.</p><p>Three ready heroes and eight places, with a lender, two lodgings
  and a cookshop. It takes one or two game nights.</p>
