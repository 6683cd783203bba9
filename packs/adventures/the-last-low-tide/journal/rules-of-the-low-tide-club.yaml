_id: jnlTdeRules00000
name: Rules of the Low Tide Club
folder: fldTdeJournal000
pages:
  - name: Rules of the Low Tide Club
    type: image
    src: systems/idle-hours/assets/handouts/tide-rules.svg
  - name: What it says
    markdown: |
      **THE LOW TIDE CLUB. RULES!**

      1. The Club shall WALK to Gull Rock! (Boats do not count!)
      2. Knock!
      3. Nobody gets left behind!
      4. No growing up!

      Members: No. 1, Dee Marlowe! No. 2, _(scribbled out)_

      _Underneath, in a different pen:_ Reached the Rock. D.M.
