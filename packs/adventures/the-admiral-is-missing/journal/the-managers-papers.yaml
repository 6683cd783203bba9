_id: admiralPapers000
name: The manager's papers
folder: summerJournalEnt
pages:
  - name: The manager's papers
    type: image
    src: systems/idle-hours/assets/handouts/admiral-bill-of-sale.svg
  - name: What it says
    markdown: |
      **Grand Marine Hotel: bill of sale**

      - **From:** Pebblecombe Town Council
      - **Goods:** One tortoise, used
      - **Price:** One bandstand roof
      - **Sign:** (Mayor) on Monday, quietly

      There is a drawing of the Admiral in a glass tank, with ROOMS FROM 49.99 on his shell. A note is stuck underneath:

      > Perfectly legal, provided that nobody looks up the Marchbanks will. Yours, Grabb and Grabb, Solicitors
