kind: state
with: { key: 次数 }
