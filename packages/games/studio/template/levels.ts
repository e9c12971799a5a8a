/** `par` lanterns are touched to make a level, so that many touches solve it. */
export const LEVELS = [
  { name: 'Porch', side: 3, par: 3 },
  { name: 'Garden', side: 4, par: 5 },
  { name: 'Festival', side: 5, par: 8 },
];
