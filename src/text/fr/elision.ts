/** "de Bo", "d’Anne". A name in H or Y keeps "de", which is right for most and passable for all. */
export const de = (name: string): string =>
  /^[aeiouæœ]/iu.test(name.normalize('NFD')) ? `d’${name}` : `de ${name}`;
