name: Something went wrong
description: Report a fault in Idle Hours or in the Day Stack module.
body:
  - type: dropdown
    id: package
    attributes:
      label: Which package?
      options:
        - Idle Hours, the system
        - Day Stack, the module
    validations:
      required: true
  - type: textarea
    id: steps
    attributes:
      label: What did you do?
      description: Say what you pressed, in order, and whether you were the GM or a player.
    validations:
      required: true
  - type: textarea
    id: outcome
    attributes:
      label: What did you expect, and what happened?
    validations:
      required: true
  - type: textarea
    id: report
    attributes:
      label: The install check's report
      description: >-
        As a GM, open Game Settings, find Idle Hours or Day Stack, press "Check this install", and paste its report here.
        It names your versions, browser and active modules. If the check will not run, say so.
      render: text
    validations:
      required: true
  - type: textarea
    id: console
    attributes:
      label: Errors in the browser's console
      description: Press F12, open Console, and paste anything in red.
      render: text
