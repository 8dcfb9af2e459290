## The course of knots
