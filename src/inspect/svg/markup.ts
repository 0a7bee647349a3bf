type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Keeps text as text. XML has no way to write a control character. */
export const escape = (text: string): string =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

export const rounded = (value: number): number => Math.round(value * 10) / 10;

/** An element. Its attributes are escaped, and its children are markup already. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${typeof value === 'number' ? rounded(value) : escape(value)}"`,
  );
  const opening = name + written.join('');
  return children.length > 0 ? `<${opening}>${children.join('')}</${name}>` : `<${opening}/>`;
}
