"""A model of five skills of the Guitar Alchemist chatbot at commit a826864, written from their behaviour.

It is wrong on purpose, wherever they are: each `# Fault:` comment names an entry of `gaai.audit.faults`.
Nothing that answers a reader may use it.

Each skill is a module with `answer(question)`, its keyword gate `accepts(question)`, and the `EXAMPLES` that it
advertises. The gate never stops an answer. The chatbot's router and language model are not modelled.
"""
