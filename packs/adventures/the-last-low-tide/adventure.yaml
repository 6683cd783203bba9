_id: sampleTide000000
name: The Last Low Tide
img: systems/idle-hours/assets/banners/tide.svg
caption: A night expedition and a goodbye, to end the summer.
description: >-
  <p>Dee Marlowe is leaving on Sunday's train, and the lighthouse is going dark for good. The sea will uncover the
  road to it just once, long after bedtime.</p><p>For your own kids: ten places that change with the day and the tide,
  six things to hand round, and a GM's guide that needs no preparation. It takes two or three game nights, and ends
  the summer.</p>
