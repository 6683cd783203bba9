_id: jnlTdeLetter0000
name: What is in the tin
folder: fldTdeJournal000
pages:
  - name: What is in the tin
    type: image
    src: systems/idle-hours/assets/handouts/tide-letter.svg
  - name: What it says
    markdown: |
      _Two toffees, gone soft, and a letter._

      **TO ME, WHEN I AM OLD (15)**

      If you are reading this we got there! Was it scary? I bet you were not scared.

      I expect you have a job and a coat. You can break Rule 4 if you have to. But give the Club to somebody good.

      One toffee is Robin's.

      Yours faithfully, Dee Marlowe (Captain)
