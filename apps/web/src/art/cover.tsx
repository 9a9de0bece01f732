import type { JSX } from "preact";
import type { PageId } from "../home/titles.js";
import { Die } from "./die.js";
import { emblems } from "./emblems.js";
import "./cover.css";

function Thrown({ face, at, size = 52 }: { face: number; at: number[]; size?: number }) {
  return (
    <g transform={`translate(${at[0]} ${at[1]}) rotate(${at[2]})`}>
      <svg x={-size / 2} y={-size / 2} width={size} height={size} aria-hidden="true">
        <Die face={face} />
      </svg>
    </g>
  );
}

function Piece({ at, fill, emblem }: { at: number[]; fill: string; emblem: string }) {
  return (
    <g transform={`translate(${at})`}>
      <circle r="16" fill={fill} stroke="#fffaf0" stroke-width="2" />
      <path d={emblem} transform="translate(-12 -12)" fill="#fffaf0" fill-rule="evenodd" />
    </g>
  );
}

function Stack({ x, y, height, fill }: { x: number; y: number; height: number; fill: string }) {
  return Array.from({ length: height }, (_, level) => (
    <g key={level} transform={`translate(${x + (level % 3)} ${y - level * 7})`} stroke="#0006">
      <path d="M-21 0v6a21 8 0 0 0 42 0V0" fill={fill} />
      <ellipse rx="21" ry="8" fill={fill} />
      <ellipse rx="12" ry="4" fill="none" />
    </g>
  ));
}

const BELL = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];

const scenes: Record<PageId, () => JSX.Element> = {
  "421": () => (
    <>
      <rect width="320" height="180" fill="#17402f" />
      <circle cx="160" cy="90" r="128" fill="#1f6146" stroke="#8a5a2e" stroke-width="16" />
      <circle cx="160" cy="90" r="112" fill="none" stroke="#e9c46a" stroke-opacity=".5" />
      <Thrown face={4} at={[96, 80, -14]} />
      <Thrown face={2} at={[160, 104, 9]} />
      <Thrown face={1} at={[224, 76, 22]} />
    </>
  ),
  "421-cafe": () => (
    <>
      <rect width="320" height="180" fill="#6e1f22" />
      <path
        d="M20 0v22a20 14 0 0 0 40 0V0M100 0v22a20 14 0 0 0 40 0V0M180 0v22a20 14 0 0 0 40 0V0M260 0v22a20 14 0 0 0 40 0V0"
        fill="#f6ead2"
      />
      <path
        d="M-20 0v22a20 14 0 0 0 40 0V0M60 0v22a20 14 0 0 0 40 0V0M140 0v22a20 14 0 0 0 40 0V0M220 0v22a20 14 0 0 0 40 0V0M300 0v22a20 14 0 0 0 40 0V0"
        fill="#c23b28"
      />
      <path d="M0 128h320v52H0z" fill="#aab2b5" />
      <path d="M0 168h320v12H0z" fill="#7c868b" />
      <Stack x={58} y={138} height={8} fill="#e9c46a" />
      <Stack x={104} y={146} height={4} fill="#f6ead2" />
      <Thrown face={2} at={[170, 132, 0]} size={42} />
      <Thrown face={2} at={[216, 136, 0]} size={42} />
      <Thrown face={1} at={[266, 122, 18]} size={42} />
    </>
  ),
  borodino: () => (
    <>
      <rect width="320" height="180" fill="#e6dab8" />
      <path d="M0 0h320v180H0zM40 30v120h240V30z" fill="#b9d6e6" fill-rule="evenodd" />
      <path
        d="M40 0v180M80 0v180M120 0v180M160 0v180M200 0v180M240 0v180M280 0v180M0 30h320M0 70h320M0 110h320M0 150h320"
        stroke="#22304a"
        stroke-opacity=".2"
      />
      <path
        d="M220 50h-36m8-7-8 7 8 7M180 130V94m-7 8 7-8 7 8"
        fill="none"
        stroke="#a5301d"
        stroke-width="4"
      />
      <path d="M100 90h36m-8-7 8 7-8 7" fill="none" stroke="#1f4488" stroke-width="4" />
      <Piece at={[100, 90]} fill="#1f4488" emblem={emblems.bicorne} />
      <Piece at={[220, 50]} fill="#a5301d" emblem={emblems.shako} />
      <Piece at={[180, 130]} fill="#6b2f7a" emblem={emblems.wolf} />
      <Piece at={[260, 130]} fill="#5c5648" emblem={emblems.tower} />
      <Piece at={[60, 50]} fill="#2c7445" emblem={emblems.cross} />
    </>
  ),
  donjon: () => (
    <>
      <rect width="320" height="180" fill="#2c2148" />
      <circle cx="232" cy="58" r="34" fill="#f3e3b3" />
      <path
        d="M30 30h2M70 58h2M100 20h2M290 110h2M296 24h2M24 92h2M186 16h2"
        stroke="#f3e3b3"
        stroke-width="2"
      />
      <path
        d="M0 180v-22l60-14V88h10v8h9v-8h10v8h9v-8h10v34h22V52h-6l36-44 36 44h-6v70h22V78h10v8h9v-8h10v8h9v-8h10v68l60 14v20z"
        fill="#140e24"
      />
      <path
        d="M143 180v-30a17 17 0 0 1 34 0v30zM155 86V72a5 5 0 0 1 10 0v14zM80 124v-9a4 4 0 0 1 8 0v9zM232 116v-9a4 4 0 0 1 8 0v9z"
        fill="#f2a33c"
      />
      <path
        d="M151 134v46M160 132v48M169 134v46M143 150h34M143 164h34"
        stroke="#140e24"
        stroke-width="2.5"
      />
    </>
  ),
  dice: () => (
    <>
      <rect width="320" height="180" fill="#16434d" />
      {BELL.map((ways, at) => (
        <rect
          key={at}
          x={25 + at * 17}
          y={160 - ways * 4.6}
          width="14"
          height={ways * 4.6}
          rx="2"
          fill={at > 10 ? "#e9c46a" : "#6db8bd"}
        />
      ))}
      <Thrown face={5} at={[54, 54, -16]} size={40} />
      <Thrown face={6} at={[270, 58, 14]} size={40} />
    </>
  ),
};

/** The picture on a game's box. */
export function Cover({ of }: { of: PageId }) {
  const Scene = scenes[of];
  return (
    <svg
      class="cover"
      viewBox="0 0 320 180"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Scene />
    </svg>
  );
}
