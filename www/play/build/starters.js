// Ready-made plans, since a first building is the hardest. Each is a blueprint's text, as Copy text gives it.

/** @type {{ name: string, text: string, offset?: number[] }[]} One with an offset goes round the runestone. */
export const STARTERS = [
  {
    name: "workshop",
    text: "1eJxNjGEKwyAMhZNnKWP/vMEusl1FXFVW1hkIK16/av3RF0hePvICmGeSPQf/XyVT8dtGZc1Bius+iKhL6n+RVCS5RTRHpSL6fce8fMhSFTDN8wTcqu6dEDEDxsAQY5CLLIFrtbMWr92egwar/vw8Ah3zg19tOQC9gxiMewAAAA==",
  },
  {
    name: "tower",
    text: "1eJxlh7sNgDAMBZ8dRBqWYBvWMF9ZspyCINbHpM0VdzqiNJ/l8V2qFscrZtgONfULa4zeVZDBwTBmgDiBo42+HGbQRMv/H5JIDNNKAAAA",
  },
  {
    name: "palisade",
    text: "1eJxljlEKhDAMRCdJWZY9Qu+yZynFtiBoA6L0+mI/NMWBkPc+JkSE/yXXKYeiR01xn7XCYIvLgjbXpC10TqpbKFtcc0d4mLC78vn29fMglnus8NAa4+EEzEQOECdGrtajREbGN8Dvsye5IxiYbAAAAA==",
    offset: [-1, -1, 0],
  },
];
