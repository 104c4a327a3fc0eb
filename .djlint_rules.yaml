- rule:
    name: L120
    message: The line is longer than 120 columns.
    flags: re.MULTILINE
    patterns:
      - ^.{121,}$
