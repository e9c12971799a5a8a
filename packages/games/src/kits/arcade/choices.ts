/**
 * What the state keeps of an option: nothing for the usual choice. A run that names no choice
 * then ends on the same bits as one that names the usual.
 */
export function unlessUsual<Choice>(choice: Choice, usual: Choice): Choice | undefined {
  return choice === usual ? undefined : choice;
}
