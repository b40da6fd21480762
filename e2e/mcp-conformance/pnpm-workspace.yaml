# Apart from the workspace, so that only those who run the tool install it.
packages: []
