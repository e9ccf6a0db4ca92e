"""What an author can make happen under any rule set: events, arrivals, exits and deployment.

A rule set passes itself through `rules.with_plot`, and schedules `interlude.between_orders`.
"""
