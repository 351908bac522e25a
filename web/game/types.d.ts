// The game's files, as the page holds them.

/** A file of the user's, or one that the server offers at an address. */
export type GameFile = { name: string; size: number; blob: Blob } | { name: string; size: number; url: string };

/** The cell file and the portal file, in that order. */
export type Pair = [GameFile, GameFile];

/** What the core, or anything else, wants from the files. */
export interface Need {
  /** Such as "landblock 0xA9B4". */
  what: string;
  islandWouldDo?: boolean;
  islandLacksIt?: boolean;
  /** The files that are in use do not have it. */
  filesLackIt?: boolean;
}

/** A file or a folder, in whichever form the browser gave it. */
export type Offered = File | FileSystemHandle | FileSystemEntry;

/** One of the two files. Its handle, or its folder's, finds it again on another visit. */
export interface Found {
  file: File;
  handle: FileSystemHandle | null;
}

// Only some browsers have these.
declare global {
  interface Window {
    showDirectoryPicker?(options: { id: string }): Promise<FileSystemDirectoryHandle>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
  }
  interface FileSystemHandle {
    queryPermission?(): Promise<PermissionState>;
    requestPermission?(): Promise<PermissionState>;
  }
  interface FileSystemDirectoryHandle {
    values(): AsyncIterable<FileSystemHandle>;
  }
}
