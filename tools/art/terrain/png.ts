import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const PAETH = 4;

/** A square 16-bit greyscale PNG. fast-png writes rows unfiltered, which makes terrain half as large again. */
export function greyPng(samples: Uint16Array, side: number): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(side, 0);
  header.writeUInt32BE(side, 4);
  header[8] = 16;
  const rows = Buffer.alloc(side * (1 + 2 * side));
  let at = 0;
  for (let row = 0; row < side; row++) {
    rows[at++] = PAETH;
    for (let column = 0; column < side; column++) {
      for (const shift of [8, 0]) {
        const byte = (x: number, y: number): number =>
          x < 0 || y < 0 ? 0 : (samples[y * side + x] >> shift) & 255;
        rows[at++] =
          byte(column, row) - paeth(byte(column - 1, row), byte(column, row - 1), byte(column - 1, row - 1));
      }
    }
  }
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

function paeth(left: number, up: number, corner: number): number {
  const miss = (value: number): number => Math.abs(left + up - corner - value);
  if (miss(left) <= miss(up) && miss(left) <= miss(corner)) return left;
  return miss(up) <= miss(corner) ? up : corner;
}

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length, 0);
  bytes.write(type, 4);
  data.copy(bytes, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), data.length + 8);
  return bytes;
}
