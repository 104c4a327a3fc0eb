# Used in place of the host's own file, whose ingress rules would publish other things.
no-autoupdate: true
