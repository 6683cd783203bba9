_id: cityAccounts0000
name: The account book
folder: cityJournalEntry
pages:
  - name: The account book
    type: image
    src: systems/idle-hours/assets/handouts/candlewick-accounts.svg
  - name: What it says
    markdown: |
      | Private account: Harvest | Gold |
      | --- | --- |
      | Sool, half in advance | 200 |
      | Mill, one month | 12 |
      | Notices (early rate) | 9 |
      | Keeper's hat, new | 2 |
      | Supper for the watch | on credit |
      | Wreath | 1 |
      | Sool, other half (in red) | 200 |
      | Owed to Mother Tansy (in red) | 9,000 |
      | In hand | 60 |

      _Sool need not be paid. See notice._
