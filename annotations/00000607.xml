<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>70</BeginOffset><EndOffset>73</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir portre fotoğrafçısıyım</Text><BeginOffset>38</BeginOffset><EndOffset>68</EndOffset></Span></Arg1>
    <Arg2><Span><Text>son yedi yıldır çektiğim portrelerin hiçbirinde tek bir insan yok</Text><BeginOffset>74</BeginOffset><EndOffset>139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir portre fotoğrafçısıyım, ama son yedi yıldır çektiğim portrelerin hiçbirinde tek bir insan yok</Text><BeginOffset>38</BeginOffset><EndOffset>139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun kulağa biraz kötü bir iş modeli gibi geldiğinin farkındayım</Text><BeginOffset>141</BeginOffset><EndOffset>206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunun kulağa biraz kötü bir iş modeli gibi geldiğinin farkındayım</Text><BeginOffset>141</BeginOffset><EndOffset>206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şey büyükbabamın ölümünden birkaç hafta sonra, annemle birlikte onun dairesini boşaltırken başladı</Text><BeginOffset>208</BeginOffset><EndOffset>310</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>boşaltırken</Text><BeginOffset>291</BeginOffset><EndOffset>302</EndOffset></Span></Conn>
    <Arg1><Span><Text>başladı</Text><BeginOffset>303</BeginOffset><EndOffset>310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>büyükbabamın ölümünden birkaç hafta sonra, annemle birlikte onun dairesini boşaltırken</Text><BeginOffset>216</BeginOffset><EndOffset>302</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Her şey büyükbabamın ölümünden birkaç hafta sonra, annemle birlikte onun dairesini boşaltırken başladı</Text><BeginOffset>208</BeginOffset><EndOffset>310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıyafetleri ve kitapları ve tabakları ve kırk yıllık elektrik faturalarını hiç zorlanmadan kutulara koyduk</Text><BeginOffset>312</BeginOffset><EndOffset>418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>zorlanmadan</Text><BeginOffset>391</BeginOffset><EndOffset>402</EndOffset></Span></Conn>
    <Arg1><Span><Text>kutulara koyduk</Text><BeginOffset>403</BeginOffset><EndOffset>418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıyafetleri ve kitapları ve tabakları ve kırk yıllık elektrik faturalarını hiç zorlanmadan</Text><BeginOffset>312</BeginOffset><EndOffset>402</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>420</BeginOffset><EndOffset>425</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kıyafetleri ve kitapları ve tabakları ve kırk yıllık elektrik faturalarını hiç zorlanmadan kutulara koyduk</Text><BeginOffset>312</BeginOffset><EndOffset>418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sıra pencerenin önündeki yeşil koltuğa geldi ve ikimiz de ona dokunamadık</Text><BeginOffset>426</BeginOffset><EndOffset>499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>471</BeginOffset><EndOffset>473</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra sıra pencerenin önündeki yeşil koltuğa geldi</Text><BeginOffset>420</BeginOffset><EndOffset>470</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ikimiz de ona dokunamadık</Text><BeginOffset>474</BeginOffset><EndOffset>499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonra sıra pencerenin önündeki yeşil koltuğa geldi ve ikimiz de ona dokunamadık</Text><BeginOffset>420</BeginOffset><EndOffset>499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşte bu, o koltuk</Text><BeginOffset>501</BeginOffset><EndOffset>518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte bu, o koltuk</Text><BeginOffset>501</BeginOffset><EndOffset>518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sol kolçağın sağdakinden daha fazla aşınmış olduğunu ve minderin hafifçe radyoya doğru eğildiğini görebilirsiniz</Text><BeginOffset>520</BeginOffset><EndOffset>632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>573</BeginOffset><EndOffset>575</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sol kolçağın sağdakinden daha fazla aşınmış olduğunu</Text><BeginOffset>520</BeginOffset><EndOffset>572</EndOffset></Span></Arg1>
    <Arg2><Span><Text>minderin hafifçe radyoya doğru eğildiğini görebilirsiniz</Text><BeginOffset>576</BeginOffset><EndOffset>632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sol kolçağın sağdakinden daha fazla aşınmış olduğunu ve minderin hafifçe radyoya doğru eğildiğini görebilirsiniz</Text><BeginOffset>520</BeginOffset><EndOffset>632</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyükbabamın elimde yüzlerce fotoğrafı vardı, fakat hiçbiri ona bu kadar benzemiyordu</Text><BeginOffset>634</BeginOffset><EndOffset>719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>680</BeginOffset><EndOffset>685</EndOffset></Span></Conn>
    <Arg1><Span><Text>Büyükbabamın elimde yüzlerce fotoğrafı vardı</Text><BeginOffset>634</BeginOffset><EndOffset>678</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hiçbiri ona bu kadar benzemiyordu</Text><BeginOffset>686</BeginOffset><EndOffset>719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Büyükbabamın elimde yüzlerce fotoğrafı vardı, fakat hiçbiri ona bu kadar benzemiyordu</Text><BeginOffset>634</BeginOffset><EndOffset>719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu beni mesleğim hakkında uzun uzun düşünmeye zorladı</Text><BeginOffset>721</BeginOffset><EndOffset>774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu beni mesleğim hakkında uzun uzun düşünmeye zorladı</Text><BeginOffset>721</BeginOffset><EndOffset>774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir insana kamera doğrulttuğunuz zaman, o size olmak istediği kişiyi verir</Text><BeginOffset>776</BeginOffset><EndOffset>850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>809</BeginOffset><EndOffset>814</EndOffset></Span></Conn>
    <Arg1><Span><Text>o size olmak istediği kişiyi verir</Text><BeginOffset>816</BeginOffset><EndOffset>850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir insana kamera doğrulttuğunuz</Text><BeginOffset>776</BeginOffset><EndOffset>808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>o size olmak istediği kişiyi verir</Text><BeginOffset>816</BeginOffset><EndOffset>850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karnını içeri çeker, çenesini kaldırır ve aynanın önünde yıllarca prova ettiği o gülümsemeyi takar</Text><BeginOffset>852</BeginOffset><EndOffset>950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>891</BeginOffset><EndOffset>893</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karnını içeri çeker, çenesini kaldırır</Text><BeginOffset>852</BeginOffset><EndOffset>890</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aynanın önünde yıllarca prova ettiği o gülümsemeyi takar</Text><BeginOffset>894</BeginOffset><EndOffset>950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>963</BeginOffset><EndOffset>966</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir insana kamera doğrulttuğunuz zaman, o size olmak istediği kişiyi verir. Karnını içeri çeker, çenesini kaldırır ve aynanın önünde yıllarca prova ettiği o gülümsemeyi takar</Text><BeginOffset>776</BeginOffset><EndOffset>950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir koltuk</Text><BeginOffset>952</BeginOffset><EndOffset>962</EndOffset></Span><Span><Text>nasıl poz verileceğini bilmez</Text><BeginOffset>967</BeginOffset><EndOffset>996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bir koltuk ise nasıl poz verileceğini bilmez</Text><BeginOffset>952</BeginOffset><EndOffset>996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O, on binlerce sıradan akşamın, kimsenin bakmadığı saatlerin çok yavaş çekilmiş bir fotoğrafıdır</Text><BeginOffset>998</BeginOffset><EndOffset>1094</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bu yüzden</Text><BeginOffset>1096</BeginOffset><EndOffset>1105</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bir koltuk ise nasıl poz verileceğini bilmez. O, on binlerce sıradan akşamın, kimsenin bakmadığı saatlerin çok yavaş çekilmiş bir fotoğrafıdır</Text><BeginOffset>952</BeginOffset><EndOffset>1094</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yerel gazeteye küçük bir ilan verdim</Text><BeginOffset>1106</BeginOffset><EndOffset>1142</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu yüzden yerel gazeteye küçük bir ilan verdim</Text><BeginOffset>1096</BeginOffset><EndOffset>1142</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlanda şöyle yazıyordu: "Evinizde artık kimsenin oturmadığı bir yer var mı</Text><BeginOffset>1144</BeginOffset><EndOffset>1218</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlanda şöyle yazıyordu: "Evinizde artık kimsenin oturmadığı bir yer var mı</Text><BeginOffset>1144</BeginOffset><EndOffset>1218</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belki beş ya da altı cevap bekliyordum</Text><BeginOffset>1221</BeginOffset><EndOffset>1259</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Belki beş ya da altı cevap bekliyordum</Text><BeginOffset>1221</BeginOffset><EndOffset>1259</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk hafta içinde iki yüz kırk mektup geldi</Text><BeginOffset>1261</BeginOffset><EndOffset>1303</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İlk hafta içinde iki yüz kırk mektup geldi</Text><BeginOffset>1261</BeginOffset><EndOffset>1303</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Size onlardan birkaçını göstermek istiyorum</Text><BeginOffset>1305</BeginOffset><EndOffset>1348</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Size onlardan birkaçını göstermek istiyorum</Text><BeginOffset>1305</BeginOffset><EndOffset>1348</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, otuz sekiz yıl boyunca aynı limanda çalışmış bir vinç operatörünün mutfak taburesi</Text><BeginOffset>1350</BeginOffset><EndOffset>1436</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, otuz sekiz yıl boyunca aynı limanda çalışmış bir vinç operatörünün mutfak taburesi</Text><BeginOffset>1350</BeginOffset><EndOffset>1436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam yüksekte olmaya alışık olduğu için taburenin ayaklarına tahta takozlar çakmıştı</Text><BeginOffset>1438</BeginOffset><EndOffset>1522</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1473</BeginOffset><EndOffset>1477</EndOffset></Span></Conn>
    <Arg1><Span><Text>taburenin ayaklarına tahta takozlar çakmıştı</Text><BeginOffset>1478</BeginOffset><EndOffset>1522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüksekte olmaya alışık olduğu</Text><BeginOffset>1443</BeginOffset><EndOffset>1472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bu, otuz sekiz yıl boyunca aynı limanda çalışmış bir vinç operatörünün mutfak taburesi. Adam yüksekte olmaya alışık olduğu için taburenin ayaklarına tahta takozlar çakmıştı</Text><BeginOffset>1350</BeginOffset><EndOffset>1522</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu, bir ilkokul öğretmeninin sınav kağıtlarını okuduğu sandalye; kumaşın üzerindeki bütün o küçük noktalar kırmızı mürekkeptir</Text><BeginOffset>1524</BeginOffset><EndOffset>1650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bu, bir ilkokul öğretmeninin sınav kağıtlarını okuduğu sandalye</Text><BeginOffset>1524</BeginOffset><EndOffset>1587</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kumaşın üzerindeki bütün o küçük noktalar kırmızı mürekkeptir</Text><BeginOffset>1589</BeginOffset><EndOffset>1650</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>1652</BeginOffset><EndOffset>1654</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu, bir ilkokul öğretmeninin sınav kağıtlarını okuduğu sandalye; kumaşın üzerindeki bütün o küçük noktalar kırmızı mürekkeptir</Text><BeginOffset>1524</BeginOffset><EndOffset>1650</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu da benim favorim</Text><BeginOffset>1655</BeginOffset><EndOffset>1674</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve bu da benim favorim</Text><BeginOffset>1652</BeginOffset><EndOffset>1674</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlar elli iki yıl evli kalmış bir çifte ait olan, birbirinin tamamen aynısı iki berjer</Text><BeginOffset>1676</BeginOffset><EndOffset>1764</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bunlar elli iki yıl evli kalmış bir çifte ait olan, birbirinin tamamen aynısı iki berjer</Text><BeginOffset>1676</BeginOffset><EndOffset>1764</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kızları bana onların her gün, her konuda, özellikle de termostat konusunda kavga ettiğini anlattı</Text><BeginOffset>1766</BeginOffset><EndOffset>1863</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>1865</BeginOffset><EndOffset>1868</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kızları bana onların her gün, her konuda, özellikle de termostat konusunda kavga ettiğini anlattı</Text><BeginOffset>1766</BeginOffset><EndOffset>1863</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yerdeki izlere dikkatlice bakarsanız, koltukların yıllar içinde birbirine yirmi santim yaklaşmış olduğunu görürsünüz</Text><BeginOffset>1869</BeginOffset><EndOffset>1985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>bakarsanız</Text><BeginOffset>1895</BeginOffset><EndOffset>1905</EndOffset></Span></Conn>
    <Arg1><Span><Text>koltukların yıllar içinde birbirine yirmi santim yaklaşmış olduğunu görürsünüz</Text><BeginOffset>1907</BeginOffset><EndOffset>1985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama yerdeki izlere dikkatlice bakarsanız</Text><BeginOffset>1865</BeginOffset><EndOffset>1905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ama yerdeki izlere dikkatlice bakarsanız, koltukların yıllar içinde birbirine yirmi santim yaklaşmış olduğunu görürsünüz</Text><BeginOffset>1865</BeginOffset><EndOffset>1985</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zamanla kendime bazı kurallar koydum</Text><BeginOffset>1987</BeginOffset><EndOffset>2023</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Zamanla kendime bazı kurallar koydum</Text><BeginOffset>1987</BeginOffset><EndOffset>2023</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiçbir şeyin yerini değiştirmiyorum, hiçbir şeyin tozunu almıyorum ve yanımda lamba getirmiyorum</Text><BeginOffset>2025</BeginOffset><EndOffset>2121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2092</BeginOffset><EndOffset>2094</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hiçbir şeyin yerini değiştirmiyorum, hiçbir şeyin tozunu almıyorum</Text><BeginOffset>2025</BeginOffset><EndOffset>2091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanımda lamba getirmiyorum</Text><BeginOffset>2095</BeginOffset><EndOffset>2121</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="ALTLEX">
    <Conn><Span><Text>Bunun yerine</Text><BeginOffset>2123</BeginOffset><EndOffset>2135</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve yanımda lamba getirmiyorum</Text><BeginOffset>2092</BeginOffset><EndOffset>2121</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o kişinin genellikle orada oturduğu saati öğrenip o saatin ışığını bekliyorum</Text><BeginOffset>2137</BeginOffset><EndOffset>2214</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>öğrenip</Text><BeginOffset>2179</BeginOffset><EndOffset>2186</EndOffset></Span></Conn>
    <Arg1><Span><Text>o saatin ışığını bekliyorum</Text><BeginOffset>2187</BeginOffset><EndOffset>2214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun yerine, o kişinin genellikle orada oturduğu saati öğrenip</Text><BeginOffset>2123</BeginOffset><EndOffset>2186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence; Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>demek</Text><BeginOffset>2286</BeginOffset><EndOffset>2291</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun yerine, o kişinin genellikle orada oturduğu saati öğrenip o saatin ışığını bekliyorum</Text><BeginOffset>2123</BeginOffset><EndOffset>2214</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu bazen bir yabancının oturma odasında altı ya da yedi saat geçirmek demek</Text><BeginOffset>2216</BeginOffset><EndOffset>2291</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>2293</BeginOffset><EndOffset>2295</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu bazen bir yabancının oturma odasında altı ya da yedi saat geçirmek demek</Text><BeginOffset>2216</BeginOffset><EndOffset>2291</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o saatlerde insanlar konuşmaya başlıyorlar</Text><BeginOffset>2296</BeginOffset><EndOffset>2338</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ve o saatlerde insanlar konuşmaya başlıyorlar</Text><BeginOffset>2293</BeginOffset><EndOffset>2338</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana cenazede söyleyemedikleri şeyleri, küçük ve komik ve bazen oldukça öfkeli şeyleri anlatıyorlar</Text><BeginOffset>2340</BeginOffset><EndOffset>2439</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Bana cenazede söyleyemedikleri şeyleri, küçük ve komik ve bazen oldukça öfkeli şeyleri anlatıyorlar</Text><BeginOffset>2340</BeginOffset><EndOffset>2439</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kadın, kocasının çay kaşığıyla çıkardığı sesten otuz yıl nefret ettiğini ve şimdi o ses olmadan uyuyamadığını söyledi</Text><BeginOffset>2441</BeginOffset><EndOffset>2562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2518</BeginOffset><EndOffset>2520</EndOffset></Span></Conn>
    <Arg1><Span><Text>kocasının çay kaşığıyla çıkardığı sesten otuz yıl nefret ettiğini</Text><BeginOffset>2452</BeginOffset><EndOffset>2517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şimdi o ses olmadan uyuyamadığını</Text><BeginOffset>2521</BeginOffset><EndOffset>2554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir kadın, kocasının çay kaşığıyla çıkardığı sesten otuz yıl nefret ettiğini ve şimdi o ses olmadan uyuyamadığını söyledi</Text><BeginOffset>2441</BeginOffset><EndOffset>2562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden bunları bana anlatıyorlar</Text><BeginOffset>2564</BeginOffset><EndOffset>2595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Neden</Text><BeginOffset>2564</BeginOffset><EndOffset>2569</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sanırım ben onlara değil, koltuğa bakıyorum</Text><BeginOffset>2597</BeginOffset><EndOffset>2640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Neden bunları bana anlatıyorlar</Text><BeginOffset>2564</BeginOffset><EndOffset>2595</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sanırım ben onlara değil, koltuğa bakıyorum</Text><BeginOffset>2597</BeginOffset><EndOffset>2640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yan yana oturmak, yüz yüze oturmaktan çok daha kolaydır</Text><BeginOffset>2642</BeginOffset><EndOffset>2697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yan yana oturmak, yüz yüze oturmaktan çok daha kolaydır</Text><BeginOffset>2642</BeginOffset><EndOffset>2697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bütün koltuklar ölen insanlara ait değil</Text><BeginOffset>2699</BeginOffset><EndOffset>2739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Örneğin</Text><BeginOffset>2741</BeginOffset><EndOffset>2748</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün koltuklar ölen insanlara ait değil</Text><BeginOffset>2699</BeginOffset><EndOffset>2739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu plastik sandalyenin sahibi çalışmak için başka bir kıtaya gitti ve on bir yıldır geri dönemedi</Text><BeginOffset>2750</BeginOffset><EndOffset>2847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2789</BeginOffset><EndOffset>2793</EndOffset></Span></Conn>
    <Arg1><Span><Text>başka bir kıtaya gitti</Text><BeginOffset>2794</BeginOffset><EndOffset>2816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çalışmak</Text><BeginOffset>2780</BeginOffset><EndOffset>2788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2817</BeginOffset><EndOffset>2819</EndOffset></Span></Conn>
    <Arg1><Span><Text>Örneğin, bu plastik sandalyenin sahibi çalışmak için başka bir kıtaya gitti</Text><BeginOffset>2741</BeginOffset><EndOffset>2816</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir yıldır geri dönemedi</Text><BeginOffset>2820</BeginOffset><EndOffset>2847</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>ve on bir yıldır geri dönemedi</Text><BeginOffset>2817</BeginOffset><EndOffset>2847</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesi onu her akşam sofraya çekmeye devam ediyor</Text><BeginOffset>2849</BeginOffset><EndOffset>2898</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Annesi onu her akşam sofraya çekmeye devam ediyor</Text><BeginOffset>2849</BeginOffset><EndOffset>2898</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğrafı oğluna gönderdiğimde bana sadece tek bir cümle yazdı: "Onu çoktan attıklarını sanıyordum</Text><BeginOffset>2900</BeginOffset><EndOffset>3001</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gönderdiğimde</Text><BeginOffset>2920</BeginOffset><EndOffset>2933</EndOffset></Span></Conn>
    <Arg1><Span><Text>bana sadece tek bir cümle yazdı: "Onu çoktan attıklarını sanıyordum</Text><BeginOffset>2934</BeginOffset><EndOffset>3001</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu fotoğrafı oğluna gönderdiğimde</Text><BeginOffset>2900</BeginOffset><EndOffset>2933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="ALTLEX">
    <Conn><Span><Text>Diğer bir örnek</Text><BeginOffset>3004</BeginOffset><EndOffset>3019</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bütün koltuklar ölen insanlara ait değil</Text><BeginOffset>2699</BeginOffset><EndOffset>2739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir hapishane hücresinde dördüncü yılını geçiren genç bir adamın bu oyun koltuğu</Text><BeginOffset>3021</BeginOffset><EndOffset>3101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Diğer bir örnek, bir hapishane hücresinde dördüncü yılını geçiren genç bir adamın bu oyun koltuğu</Text><BeginOffset>3004</BeginOffset><EndOffset>3101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçük kardeşi ona oturmuyor, ancak kimsenin oturmasına da izin vermiyor</Text><BeginOffset>3103</BeginOffset><EndOffset>3174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ancak</Text><BeginOffset>3132</BeginOffset><EndOffset>3137</EndOffset></Span></Conn>
    <Arg1><Span><Text>Küçük kardeşi ona oturmuyor</Text><BeginOffset>3103</BeginOffset><EndOffset>3130</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kimsenin oturmasına da izin vermiyor</Text><BeginOffset>3138</BeginOffset><EndOffset>3174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Küçük kardeşi ona oturmuyor, ancak kimsenin oturmasına da izin vermiyor</Text><BeginOffset>3103</BeginOffset><EndOffset>3174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen sonbaharda bu fotoğraflardan doksan tanesini eski bir tren istasyonunun bekleme salonunda sergiledik</Text><BeginOffset>3176</BeginOffset><EndOffset>3282</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Geçen sonbaharda bu fotoğraflardan doksan tanesini eski bir tren istasyonunun bekleme salonunda sergiledik</Text><BeginOffset>3176</BeginOffset><EndOffset>3282</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birini gerçek boyutunda basarak tam yer hizasına astık</Text><BeginOffset>3284</BeginOffset><EndOffset>3342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>basarak</Text><BeginOffset>3312</BeginOffset><EndOffset>3319</EndOffset></Span></Conn>
    <Arg1><Span><Text>tam yer hizasına astık</Text><BeginOffset>3320</BeginOffset><EndOffset>3342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her birini gerçek boyutunda basarak</Text><BeginOffset>3284</BeginOffset><EndOffset>3319</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Her birini gerçek boyutunda basarak tam yer hizasına astık</Text><BeginOffset>3284</BeginOffset><EndOffset>3342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Açılış gecesinde hiç planlamadığım bir şey fark ettim</Text><BeginOffset>3344</BeginOffset><EndOffset>3397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Açılış gecesinde hiç planlamadığım bir şey fark ettim</Text><BeginOffset>3344</BeginOffset><EndOffset>3397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ziyaretçiler resimlerin önünde ayakta durmuyorlardı; yere çömeliyorlar veya bağdaş kuruyorlardı</Text><BeginOffset>3399</BeginOffset><EndOffset>3494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Ziyaretçiler resimlerin önünde ayakta durmuyorlardı</Text><BeginOffset>3399</BeginOffset><EndOffset>3450</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yere çömeliyorlar veya bağdaş kuruyorlardı</Text><BeginOffset>3452</BeginOffset><EndOffset>3494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>3470</BeginOffset><EndOffset>3474</EndOffset></Span></Conn>
    <Arg1><Span><Text>yere çömeliyorlar</Text><BeginOffset>3452</BeginOffset><EndOffset>3469</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bağdaş kuruyorlardı</Text><BeginOffset>3475</BeginOffset><EndOffset>3494</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>yere çömeliyorlar veya bağdaş kuruyorlardı</Text><BeginOffset>3452</BeginOffset><EndOffset>3494</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şık kıyafetli yetişkin insanlar, hiç tanımadıkları birinin göz hizasına inmeye çalışıyordu</Text><BeginOffset>3496</BeginOffset><EndOffset>3586</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Şık kıyafetli yetişkin insanlar, hiç tanımadıkları birinin göz hizasına inmeye çalışıyordu</Text><BeginOffset>3496</BeginOffset><EndOffset>3586</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müze görevlisi bana yirmi yıllık meslek hayatında böyle bir şey görmediğini söyledi</Text><BeginOffset>3588</BeginOffset><EndOffset>3671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Müze görevlisi bana yirmi yıllık meslek hayatında böyle bir şey görmediğini söyledi</Text><BeginOffset>3588</BeginOffset><EndOffset>3671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimiz dünyada bir iz bırakmak hakkında çok fazla endişeleniyoruz</Text><BeginOffset>3673</BeginOffset><EndOffset>3739</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Hepimiz dünyada bir iz bırakmak hakkında çok fazla endişeleniyoruz</Text><BeginOffset>3673</BeginOffset><EndOffset>3739</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kitaplar yazmamız, şirketler kurmamız ya da adımızı bir binaya verdirmemiz gerektiğini düşünüyoruz</Text><BeginOffset>3741</BeginOffset><EndOffset>3839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya da</Text><BeginOffset>3779</BeginOffset><EndOffset>3784</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kitaplar yazmamız, şirketler kurmamız</Text><BeginOffset>3741</BeginOffset><EndOffset>3778</EndOffset></Span></Arg1>
    <Arg2><Span><Text>adımızı bir binaya verdirmemiz gerektiğini düşünüyoruz</Text><BeginOffset>3785</BeginOffset><EndOffset>3839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Aslında</Text><BeginOffset>3841</BeginOffset><EndOffset>3848</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kitaplar yazmamız, şirketler kurmamız ya da adımızı bir binaya verdirmemiz gerektiğini düşünüyoruz</Text><BeginOffset>3741</BeginOffset><EndOffset>3839</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o izi şu anda, hiçbir çaba göstermeden bırakıyorsunuz</Text><BeginOffset>3849</BeginOffset><EndOffset>3902</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>göstermeden</Text><BeginOffset>3876</BeginOffset><EndOffset>3887</EndOffset></Span></Conn>
    <Arg1><Span><Text>bırakıyorsunuz</Text><BeginOffset>3888</BeginOffset><EndOffset>3902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aslında o izi şu anda, hiçbir çaba göstermeden</Text><BeginOffset>3841</BeginOffset><EndOffset>3887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Aslında o izi şu anda, hiçbir çaba göstermeden bırakıyorsunuz</Text><BeginOffset>3841</BeginOffset><EndOffset>3902</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evinizde bir yerde, yavaş yavaş sizin şeklinizi alan bir eşya var</Text><BeginOffset>3904</BeginOffset><EndOffset>3969</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Ve</Text><BeginOffset>3971</BeginOffset><EndOffset>3973</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evinizde bir yerde, yavaş yavaş sizin şeklinizi alan bir eşya var</Text><BeginOffset>3904</BeginOffset><EndOffset>3969</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sizi seven birisi onun hangisi olduğunu tam olarak biliyor</Text><BeginOffset>3974</BeginOffset><EndOffset>4032</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ve sizi seven birisi onun hangisi olduğunu tam olarak biliyor</Text><BeginOffset>3971</BeginOffset><EndOffset>4032</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeşil koltuğa gelince, o şimdi benim stüdyomda duruyor</Text><BeginOffset>4034</BeginOffset><EndOffset>4088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yeşil koltuğa gelince, o şimdi benim stüdyomda duruyor</Text><BeginOffset>4034</BeginOffset><EndOffset>4088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen ay ilk kez ona oturdum</Text><BeginOffset>4090</BeginOffset><EndOffset>4118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen ay ilk kez ona oturdum</Text><BeginOffset>4090</BeginOffset><EndOffset>4118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Korkunç derecede rahatsızmış</Text><BeginOffset>4120</BeginOffset><EndOffset>4148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Korkunç derecede rahatsızmış</Text><BeginOffset>4120</BeginOffset><EndOffset>4148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teşekkür ederim</Text><BeginOffset>4150</BeginOffset><EndOffset>4165</EndOffset></Span></Arg2>
  </Relation>
</Document>
