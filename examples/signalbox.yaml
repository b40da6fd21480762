# The project's settings. They are read again whenever this file changes.

# Any flow can use these as {{ vars.NAME }}. Keys and passwords belong in .env, and are used as {{ secrets.NAME }}.
vars:
  # support_desk refunds an order only this many days after it was delivered.
  refund_days: 30
  # price_item adds this share of tax to each line.
  tax_rate: 0.2
  # Shown after every amount.
  currency: EUR

# chat, debate, research_team, supervisor and writer_critic need a model. Add one on the Settings page, or here:
#
# models:
#   default:
#     base_url: http://127.0.0.1:11434/v1
#     model: qwen3
