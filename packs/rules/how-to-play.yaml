_id: rulesHowToPlay00
name: How to play Idle Hours
fromMarkdown: docs/rules.md
