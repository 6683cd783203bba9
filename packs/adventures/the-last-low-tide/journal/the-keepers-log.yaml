_id: jnlTdeLog0000000
name: The keeper's log
folder: fldTdeJournal000
pages:
  - name: The keeper's log
    type: image
    src: systems/idle-hours/assets/handouts/tide-log.svg
  - name: What it says
    markdown: |
      **GULL ROCK. Six summers ago. Wind light. Very low water.**

      **11.20.** Two children on causeway. One stopped at Gap. One came on.

      **11.50.** Boy, 9, wet. Cocoa, issued. Shore told. Asleep by 12.

      **1.00.** Road covered. Second child has not gone home. Is on slipway, pointing a torch at the Gap, so that he
      can see his way back.

      **2.00.** Still there. Have the glass on her.

      **3.00.** Still there.

      **3.40.** Boat took boy off. Torch flashed three times, and failed. Answered it. First Goodnight in eleven years.

      Was not asked about a second child. Did not say.
