export function downloadText(fileName: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
}

export function downloadJson(fileName: string, data: unknown): void {
  downloadText(fileName, 'application/json', JSON.stringify(data, null, 2));
}
