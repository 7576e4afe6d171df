# The form that a refused word links to. Reword it for your readers, but keep the id "word".
name: Suggest a word
description: Ask for a word to be added to the list.
title: Suggested word
body:
  - type: input
    id: word
    attributes:
      label: Word
    validations:
      required: true
  - type: textarea
    id: source
    attributes:
      label: What does it mean, and where can we look it up?
