#pragma once

#include "edit/rules/spot.hpp"

// Each rule offers the edits of one kind that suit a spot. edits.cpp names them.
namespace stress::edit {

// operators.cpp
void change_operator(const Spot& spot);
void drop_operand(const Spot& spot);
void swap_operands(const Spot& spot);
void regroup(const Spot& spot);
void round_up(const Spot& spot);
void shift_range(const Spot& spot);
void keep_extreme(const Spot& spot);
void reduce_update(const Spot& spot);

// operands.cpp
void change_number(const Spot& spot);
void change_text(const Spot& spot);
void change_variable(const Spot& spot);
void change_function(const Spot& spot);
void print_more_digits(const Spot& spot);

// forms.cpp: the edits that only put an expression into a larger one. Each has its own name.
void offer_forms(const Spot& spot);

// statements.cpp
void drop_statement(const Spot& spot);
void move_statement(const Spot& spot);
void change_keyword(const Spot& spot);
void guard_statement(const Spot& spot);
void leave_loop(const Spot& spot);
void reset_variable(const Spot& spot);
void add_step(const Spot& spot);

// first_values.cpp
void give_first_value(const Spot& spot);

// widths.cpp
void widen_declaration(const Spot& spot);
std::optional<Edit> widen_everything(const Outline& outline, const Clues& clues,
                                     const std::vector<bool>& ran);

}  // namespace stress::edit
