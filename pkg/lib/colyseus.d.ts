export class Room {
  constructor(name: string);
  connection: {
    isOpen: boolean;
    events: { onmessage: (event: unknown) => void; onclose: (event: unknown) => void };
    close(): void;
  };
  reconnection: { enabled: boolean };
  reconnectionToken?: string;
  connect(url: string, options: object): void;
  sendBytes(type: number, bytes: Uint8Array): void;
  onMessage<Message = Uint8Array>(type: number, listener: (message: Message) => void): void;
  onLeave(listener: (code: number) => void): void;
  onError(listener: (code: number, message?: string) => void): void;
  leave(): Promise<number>;
}
