<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Haber ilçeye salı günü, üç satırlık bir yazıyla ulaştı</Text><BeginOffset>14</BeginOffset><EndOffset>68</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayın Bakan, cumartesi günü komşu ildeki bir barajın açılışına giderken bizim ilçeden geçecekti</Text><BeginOffset>70</BeginOffset><EndOffset>165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>giderken</Text><BeginOffset>133</BeginOffset><EndOffset>141</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizim ilçeden geçecekti</Text><BeginOffset>142</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayın Bakan, cumartesi günü komşu ildeki bir barajın açılışına giderken</Text><BeginOffset>70</BeginOffset><EndOffset>141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sayın Bakan, cumartesi günü komşu ildeki bir barajın açılışına giderken bizim ilçeden geçecekti</Text><BeginOffset>70</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazıda duracağına dair tek kelime yoktu</Text><BeginOffset>167</BeginOffset><EndOffset>206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>208</BeginOffset><EndOffset>213</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yazıda duracağına dair tek kelime yoktu</Text><BeginOffset>167</BeginOffset><EndOffset>206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>durmayacağı da yazmıyordu</Text><BeginOffset>214</BeginOffset><EndOffset>239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Yazıda duracağına dair tek kelime yoktu. Ancak durmayacağı da yazmıyordu</Text><BeginOffset>167</BeginOffset><EndOffset>239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye reisimiz Hamdi Bey bütün siyasi hayatını bu gibi boşluklar üzerine kurmuş bir adam olduğu için derhal encümeni topladı</Text><BeginOffset>241</BeginOffset><EndOffset>368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>340</BeginOffset><EndOffset>344</EndOffset></Span></Conn>
    <Arg1><Span><Text>derhal encümeni topladı</Text><BeginOffset>345</BeginOffset><EndOffset>368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye reisimiz Hamdi Bey bütün siyasi hayatını bu gibi boşluklar üzerine kurmuş bir adam olduğu</Text><BeginOffset>241</BeginOffset><EndOffset>339</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Belediye reisimiz Hamdi Bey bütün siyasi hayatını bu gibi boşluklar üzerine kurmuş bir adam olduğu için derhal encümeni topladı</Text><BeginOffset>241</BeginOffset><EndOffset>368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabanın içinden geçen şose dokuz yüz metreydi</Text><BeginOffset>370</BeginOffset><EndOffset>417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Kasabanın içinden geçen şose dokuz yüz metreydi</Text><BeginOffset>370</BeginOffset><EndOffset>417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fen memurunun hesabına göre makam arabası bu mesafeyi kırk saniyede alacaktı</Text><BeginOffset>419</BeginOffset><EndOffset>495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>497</BeginOffset><EndOffset>505</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fen memurunun hesabına göre makam arabası bu mesafeyi kırk saniyede alacaktı</Text><BeginOffset>419</BeginOffset><EndOffset>495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir yıldır beklediğimiz kanalizasyonu istemek için kırk saniyemiz vardı</Text><BeginOffset>506</BeginOffset><EndOffset>580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>555</BeginOffset><EndOffset>559</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırk saniyemiz vardı</Text><BeginOffset>560</BeginOffset><EndOffset>580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Demek ki on bir yıldır beklediğimiz kanalizasyonu istemek</Text><BeginOffset>497</BeginOffset><EndOffset>554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Demek ki on bir yıldır beklediğimiz kanalizasyonu istemek için kırk saniyemiz vardı</Text><BeginOffset>497</BeginOffset><EndOffset>580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Encümen daha ilk dakikada ikiye bölündü</Text><BeginOffset>582</BeginOffset><EndOffset>621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Encümen daha ilk dakikada ikiye bölündü</Text><BeginOffset>582</BeginOffset><EndOffset>621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eczacının başını çektiği grup, bakanın gözüne girmek için kasabayı süslemekten yanaydı. Nalbur ile arkadaşları ise tam tersini savunuyordu</Text><BeginOffset>623</BeginOffset><EndOffset>761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>676</BeginOffset><EndOffset>680</EndOffset></Span></Conn>
    <Arg1><Span><Text>kasabayı süslemekten yanaydı</Text><BeginOffset>681</BeginOffset><EndOffset>709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eczacının başını çektiği grup, bakanın gözüne girmek</Text><BeginOffset>623</BeginOffset><EndOffset>675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>734</BeginOffset><EndOffset>737</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eczacının başını çektiği grup, bakanın gözüne girmek için kasabayı süslemekten yanaydı</Text><BeginOffset>623</BeginOffset><EndOffset>709</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nalbur ile arkadaşları</Text><BeginOffset>711</BeginOffset><EndOffset>733</EndOffset></Span><Span><Text>tam tersini savunuyordu</Text><BeginOffset>738</BeginOffset><EndOffset>761</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Nalbur ile arkadaşları ise tam tersini savunuyordu</Text><BeginOffset>711</BeginOffset><EndOffset>761</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yeri boyarsak adam bizi zengin sanır, diyordu nalbur</Text><BeginOffset>765</BeginOffset><EndOffset>821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>boyarsak</Text><BeginOffset>774</BeginOffset><EndOffset>782</EndOffset></Span></Conn>
    <Arg1><Span><Text>adam bizi zengin sanır, diyordu nalbur</Text><BeginOffset>783</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yeri boyarsak</Text><BeginOffset>765</BeginOffset><EndOffset>782</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Her yeri boyarsak adam bizi zengin sanır, diyordu nalbur</Text><BeginOffset>765</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağlamayan çocuğa meme yok</Text><BeginOffset>823</BeginOffset><EndOffset>848</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Her yeri boyarsak adam bizi zengin sanır, diyordu nalbur. Ağlamayan çocuğa meme yok</Text><BeginOffset>765</BeginOffset><EndOffset>848</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence camları kıralım, yola da birkaç yalınayak çocuk çıkaralım</Text><BeginOffset>850</BeginOffset><EndOffset>913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>878</BeginOffset><EndOffset>880</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bence camları kıralım</Text><BeginOffset>850</BeginOffset><EndOffset>871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yola</Text><BeginOffset>873</BeginOffset><EndOffset>877</EndOffset></Span><Span><Text>birkaç yalınayak çocuk çıkaralım</Text><BeginOffset>881</BeginOffset><EndOffset>913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bence camları kıralım, yola da birkaç yalınayak çocuk çıkaralım</Text><BeginOffset>850</BeginOffset><EndOffset>913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyle bir yerden geçerken insan gaza basar, diyordu eczacı</Text><BeginOffset>917</BeginOffset><EndOffset>974</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>933</BeginOffset><EndOffset>941</EndOffset></Span></Conn>
    <Arg1><Span><Text>insan gaza basar, diyordu eczacı</Text><BeginOffset>942</BeginOffset><EndOffset>974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyle bir yerden geçerken</Text><BeginOffset>917</BeginOffset><EndOffset>941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Öyle bir yerden geçerken insan gaza basar, diyordu eczacı</Text><BeginOffset>917</BeginOffset><EndOffset>974</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sen olsan durur musun</Text><BeginOffset>976</BeginOffset><EndOffset>997</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsan</Text><BeginOffset>980</BeginOffset><EndOffset>985</EndOffset></Span></Conn>
    <Arg1><Span><Text>durur musun</Text><BeginOffset>986</BeginOffset><EndOffset>997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sen olsan</Text><BeginOffset>976</BeginOffset><EndOffset>985</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Her yeri boyarsak adam bizi zengin sanır, diyordu nalbur. Ağlamayan çocuğa meme yok. Bence camları kıralım, yola da birkaç yalınayak çocuk çıkaralım.
— Öyle bir yerden geçerken insan gaza basar, diyordu eczacı. Sen olsan durur musun</Text><BeginOffset>765</BeginOffset><EndOffset>997</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tartışma gece yarısına dek sürdü ve iki tarafı da memnun eden bir kararla bitti</Text><BeginOffset>999</BeginOffset><EndOffset>1078</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1032</BeginOffset><EndOffset>1034</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tartışma gece yarısına dek sürdü</Text><BeginOffset>999</BeginOffset><EndOffset>1031</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki tarafı da memnun eden bir kararla bitti</Text><BeginOffset>1035</BeginOffset><EndOffset>1078</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve iki tarafı da memnun eden bir kararla bitti</Text><BeginOffset>1032</BeginOffset><EndOffset>1078</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolun sağ yanı boyanacak, sol yanı olduğundan da beter hale getirilecekti</Text><BeginOffset>1080</BeginOffset><EndOffset>1153</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Yolun sağ yanı boyanacak</Text><BeginOffset>1080</BeginOffset><EndOffset>1104</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sol yanı olduğundan da beter hale getirilecekti</Text><BeginOffset>1106</BeginOffset><EndOffset>1153</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylelikle</Text><BeginOffset>1155</BeginOffset><EndOffset>1165</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yolun sağ yanı boyanacak, sol yanı olduğundan da beter hale getirilecekti</Text><BeginOffset>1080</BeginOffset><EndOffset>1153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bakan hangi pencereden bakarsa baksın ya takdir edecek ya da acıyacaktı</Text><BeginOffset>1166</BeginOffset><EndOffset>1237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>bakarsa baksın</Text><BeginOffset>1189</BeginOffset><EndOffset>1203</EndOffset></Span></Conn>
    <Arg1><Span><Text>ya takdir edecek ya da acıyacaktı</Text><BeginOffset>1204</BeginOffset><EndOffset>1237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böylelikle bakan hangi pencereden bakarsa baksın</Text><BeginOffset>1155</BeginOffset><EndOffset>1203</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya</Text><BeginOffset>1204</BeginOffset><EndOffset>1206</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>1221</BeginOffset><EndOffset>1226</EndOffset></Span></Conn>
    <Arg1><Span><Text>takdir edecek</Text><BeginOffset>1207</BeginOffset><EndOffset>1220</EndOffset></Span></Arg1>
    <Arg2><Span><Text>acıyacaktı</Text><BeginOffset>1227</BeginOffset><EndOffset>1237</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Yolun sağ yanı boyanacak, sol yanı olduğundan da beter hale getirilecekti. Böylelikle bakan hangi pencereden bakarsa baksın ya takdir edecek ya da acıyacaktı</Text><BeginOffset>1080</BeginOffset><EndOffset>1237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç gün içinde sağ taraftaki bütün dükkânlar kanarya sarısına boyandı, kaldırıma ormandan kesilip getirilen kırk tane çam dikildi</Text><BeginOffset>1239</BeginOffset><EndOffset>1367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Üç gün içinde sağ taraftaki bütün dükkânlar kanarya sarısına boyandı</Text><BeginOffset>1239</BeginOffset><EndOffset>1307</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaldırıma ormandan kesilip getirilen kırk tane çam dikildi</Text><BeginOffset>1309</BeginOffset><EndOffset>1367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kesilip</Text><BeginOffset>1328</BeginOffset><EndOffset>1335</EndOffset></Span></Conn>
    <Arg1><Span><Text>getirilen kırk tane çam dikildi</Text><BeginOffset>1336</BeginOffset><EndOffset>1367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaldırıma ormandan kesilip</Text><BeginOffset>1309</BeginOffset><EndOffset>1335</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1386</BeginOffset><EndOffset>1388</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç gün içinde sağ taraftaki bütün dükkânlar kanarya sarısına boyandı, kaldırıma ormandan kesilip getirilen kırk tane çam dikildi</Text><BeginOffset>1239</BeginOffset><EndOffset>1367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sol taraftakiler</Text><BeginOffset>1369</BeginOffset><EndOffset>1385</EndOffset></Span><Span><Text>boş durmadı</Text><BeginOffset>1389</BeginOffset><EndOffset>1400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Özellikle</Text><BeginOffset>1402</BeginOffset><EndOffset>1411</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sol taraftakiler de boş durmadı</Text><BeginOffset>1369</BeginOffset><EndOffset>1400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>berber Nuri, vazife aşkıyla kendi tabelasını baltayla ikiye bölerek herkesin takdirini kazandı</Text><BeginOffset>1412</BeginOffset><EndOffset>1506</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bölerek</Text><BeginOffset>1472</BeginOffset><EndOffset>1479</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkesin takdirini kazandı</Text><BeginOffset>1480</BeginOffset><EndOffset>1506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Özellikle berber Nuri, vazife aşkıyla kendi tabelasını baltayla ikiye bölerek</Text><BeginOffset>1402</BeginOffset><EndOffset>1479</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Özellikle berber Nuri, vazife aşkıyla kendi tabelasını baltayla ikiye bölerek herkesin takdirini kazandı</Text><BeginOffset>1402</BeginOffset><EndOffset>1506</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evi solda, dükkânı sağda olanlar günde iki kere kıyafet değiştiriyordu</Text><BeginOffset>1508</BeginOffset><EndOffset>1578</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Evi solda, dükkânı sağda olanlar günde iki kere kıyafet değiştiriyordu</Text><BeginOffset>1508</BeginOffset><EndOffset>1578</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geriye arabayı yavaşlatma meselesi kalıyordu</Text><BeginOffset>1580</BeginOffset><EndOffset>1624</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geriye arabayı yavaşlatma meselesi kalıyordu</Text><BeginOffset>1580</BeginOffset><EndOffset>1624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yola kasis yapmak Karayolları'nın iznine bağlıydı</Text><BeginOffset>1626</BeginOffset><EndOffset>1675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1677</BeginOffset><EndOffset>1681</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yola kasis yapmak Karayolları'nın iznine bağlıydı</Text><BeginOffset>1626</BeginOffset><EndOffset>1675</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çukur açmak için kimseden izin almak gerekmiyordu</Text><BeginOffset>1682</BeginOffset><EndOffset>1731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1694</BeginOffset><EndOffset>1698</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimseden izin almak gerekmiyordu</Text><BeginOffset>1699</BeginOffset><EndOffset>1731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oysa çukur açmak</Text><BeginOffset>1677</BeginOffset><EndOffset>1693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1733</BeginOffset><EndOffset>1738</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oysa çukur açmak için kimseden izin almak gerekmiyordu</Text><BeginOffset>1677</BeginOffset><EndOffset>1731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mevzuat çukurun kendiliğinden oluştuğunu varsayıyordu</Text><BeginOffset>1739</BeginOffset><EndOffset>1792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Oysa çukur açmak için kimseden izin almak gerekmiyordu, çünkü mevzuat çukurun kendiliğinden oluştuğunu varsayıyordu</Text><BeginOffset>1677</BeginOffset><EndOffset>1792</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cuma gecesi, belediyenin önüne, içine bir dananın rahatça sığacağı bir çukur kazıldı</Text><BeginOffset>1794</BeginOffset><EndOffset>1878</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Cuma gecesi, belediyenin önüne, içine bir dananın rahatça sığacağı bir çukur kazıldı</Text><BeginOffset>1794</BeginOffset><EndOffset>1878</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Reis nutkunu saat tutarak prova etti</Text><BeginOffset>1880</BeginOffset><EndOffset>1916</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutarak</Text><BeginOffset>1898</BeginOffset><EndOffset>1905</EndOffset></Span></Conn>
    <Arg1><Span><Text>prova etti</Text><BeginOffset>1906</BeginOffset><EndOffset>1916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Reis nutkunu saat tutarak</Text><BeginOffset>1880</BeginOffset><EndOffset>1905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Reis nutkunu saat tutarak prova etti</Text><BeginOffset>1880</BeginOffset><EndOffset>1916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört sayfalık metni kırk saniyeye sığdırabilmek için önce ilçenin Hititlerden bugüne tarihçesini, sonra hürmet cümlelerini attı</Text><BeginOffset>1918</BeginOffset><EndOffset>2048</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1969</BeginOffset><EndOffset>1973</EndOffset></Span></Conn>
    <Arg1><Span><Text>önce ilçenin Hititlerden bugüne tarihçesini, sonra hürmet cümlelerini attı</Text><BeginOffset>1974</BeginOffset><EndOffset>2048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört sayfalık metni kırk saniyeye sığdırabilmek</Text><BeginOffset>1918</BeginOffset><EndOffset>1968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>On dört sayfalık metni kırk saniyeye sığdırabilmek için önce ilçenin Hititlerden bugüne tarihçesini, sonra hürmet cümlelerini attı</Text><BeginOffset>1918</BeginOffset><EndOffset>2048</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kısalttıkça kısaltıyordu</Text><BeginOffset>2050</BeginOffset><EndOffset>2074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Kısalttıkça kısaltıyordu</Text><BeginOffset>2050</BeginOffset><EndOffset>2074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabaha karşı elinde yalnızca "Efendim, lağım!" sözü kalmıştı</Text><BeginOffset>2076</BeginOffset><EndOffset>2136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sabaha karşı elinde yalnızca "Efendim, lağım!" sözü kalmıştı</Text><BeginOffset>2076</BeginOffset><EndOffset>2136</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cumartesi sabahı yedide bütün kasaba yerini almıştı</Text><BeginOffset>2138</BeginOffset><EndOffset>2189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Cumartesi sabahı yedide bütün kasaba yerini almıştı</Text><BeginOffset>2138</BeginOffset><EndOffset>2189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ kaldırımda bayramlıklarını giymiş memurlar, bando ve boynuzları yaldızlı bir koç bekliyordu. Solda ise yamalı ceketlerle, boynumuzu bükerek biz duruyorduk</Text><BeginOffset>2191</BeginOffset><EndOffset>2349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2294</BeginOffset><EndOffset>2297</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sağ kaldırımda bayramlıklarını giymiş memurlar, bando ve boynuzları yaldızlı bir koç bekliyordu</Text><BeginOffset>2191</BeginOffset><EndOffset>2286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Solda</Text><BeginOffset>2288</BeginOffset><EndOffset>2293</EndOffset></Span><Span><Text>yamalı ceketlerle, boynumuzu bükerek biz duruyorduk</Text><BeginOffset>2298</BeginOffset><EndOffset>2349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bükerek</Text><BeginOffset>2327</BeginOffset><EndOffset>2334</EndOffset></Span></Conn>
    <Arg1><Span><Text>biz duruyorduk</Text><BeginOffset>2335</BeginOffset><EndOffset>2349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Solda ise yamalı ceketlerle, boynumuzu bükerek</Text><BeginOffset>2288</BeginOffset><EndOffset>2334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Solda ise yamalı ceketlerle, boynumuzu bükerek biz duruyorduk</Text><BeginOffset>2288</BeginOffset><EndOffset>2349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğlen oldu, gelen giden yok</Text><BeginOffset>2351</BeginOffset><EndOffset>2378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Öğlen oldu</Text><BeginOffset>2351</BeginOffset><EndOffset>2361</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelen giden yok</Text><BeginOffset>2363</BeginOffset><EndOffset>2378</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Öğlen oldu, gelen giden yok</Text><BeginOffset>2351</BeginOffset><EndOffset>2378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş yükseldikçe köksüz çamlar birer birer yan yatıyordu</Text><BeginOffset>2380</BeginOffset><EndOffset>2437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yükseldikçe</Text><BeginOffset>2386</BeginOffset><EndOffset>2397</EndOffset></Span></Conn>
    <Arg1><Span><Text>köksüz çamlar birer birer yan yatıyordu</Text><BeginOffset>2398</BeginOffset><EndOffset>2437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş yükseldikçe</Text><BeginOffset>2380</BeginOffset><EndOffset>2397</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Güneş yükseldikçe köksüz çamlar birer birer yan yatıyordu</Text><BeginOffset>2380</BeginOffset><EndOffset>2437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkiye doğru, tepedeki gözcünün mendil sallaması üzerine bando marşa başladı, kasap da bıçağını biledi</Text><BeginOffset>2439</BeginOffset><EndOffset>2540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>üzerine</Text><BeginOffset>2487</BeginOffset><EndOffset>2494</EndOffset></Span></Conn>
    <Arg1><Span><Text>bando marşa başladı, kasap da bıçağını biledi</Text><BeginOffset>2495</BeginOffset><EndOffset>2540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkiye doğru, tepedeki gözcünün mendil sallaması</Text><BeginOffset>2439</BeginOffset><EndOffset>2486</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2522</BeginOffset><EndOffset>2524</EndOffset></Span></Conn>
    <Arg1><Span><Text>bando marşa başladı</Text><BeginOffset>2495</BeginOffset><EndOffset>2514</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasap</Text><BeginOffset>2516</BeginOffset><EndOffset>2521</EndOffset></Span><Span><Text>bıçağını biledi</Text><BeginOffset>2525</BeginOffset><EndOffset>2540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>2542</BeginOffset><EndOffset>2551</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkiye doğru, tepedeki gözcünün mendil sallaması üzerine bando marşa başladı, kasap da bıçağını biledi</Text><BeginOffset>2439</BeginOffset><EndOffset>2540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelen, bir tüp kamyonuydu</Text><BeginOffset>2552</BeginOffset><EndOffset>2577</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ne var ki gelen, bir tüp kamyonuydu</Text><BeginOffset>2542</BeginOffset><EndOffset>2577</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şoför gördüğü karşılamadan o kadar duygulandı ki önüne bakmayı unuttu ve dosdoğru çukura girdi</Text><BeginOffset>2579</BeginOffset><EndOffset>2673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>2606</BeginOffset><EndOffset>2613</EndOffset></Span><Span><Text>ki</Text><BeginOffset>2625</BeginOffset><EndOffset>2627</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şoför gördüğü karşılamadan</Text><BeginOffset>2579</BeginOffset><EndOffset>2605</EndOffset></Span><Span><Text>duygulandı</Text><BeginOffset>2614</BeginOffset><EndOffset>2624</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önüne bakmayı unuttu ve dosdoğru çukura girdi</Text><BeginOffset>2628</BeginOffset><EndOffset>2673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2649</BeginOffset><EndOffset>2651</EndOffset></Span></Conn>
    <Arg1><Span><Text>önüne bakmayı unuttu</Text><BeginOffset>2628</BeginOffset><EndOffset>2648</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dosdoğru çukura girdi</Text><BeginOffset>2652</BeginOffset><EndOffset>2673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve dosdoğru çukura girdi</Text><BeginOffset>2649</BeginOffset><EndOffset>2673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyonu çıkarmak için sağcı solcu demeden hep birlikte asıldık</Text><BeginOffset>2675</BeginOffset><EndOffset>2737</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2692</BeginOffset><EndOffset>2696</EndOffset></Span></Conn>
    <Arg1><Span><Text>sağcı solcu demeden hep birlikte asıldık</Text><BeginOffset>2697</BeginOffset><EndOffset>2737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyonu çıkarmak</Text><BeginOffset>2675</BeginOffset><EndOffset>2691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>demeden</Text><BeginOffset>2709</BeginOffset><EndOffset>2716</EndOffset></Span></Conn>
    <Arg1><Span><Text>hep birlikte asıldık</Text><BeginOffset>2717</BeginOffset><EndOffset>2737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağcı solcu demeden</Text><BeginOffset>2697</BeginOffset><EndOffset>2716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="derken">
    <Conn/>
    <Arg1><Span><Text>Kamyonu çıkarmak için sağcı solcu demeden hep birlikte asıldık</Text><BeginOffset>2675</BeginOffset><EndOffset>2737</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz uğraşırken gökyüzünden bir pat pat sesi geldi</Text><BeginOffset>2739</BeginOffset><EndOffset>2788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uğraşırken</Text><BeginOffset>2743</BeginOffset><EndOffset>2753</EndOffset></Span></Conn>
    <Arg1><Span><Text>gökyüzünden bir pat pat sesi geldi</Text><BeginOffset>2754</BeginOffset><EndOffset>2788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz uğraşırken</Text><BeginOffset>2739</BeginOffset><EndOffset>2753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>gökyüzünden bir pat pat sesi geldi</Text><BeginOffset>2754</BeginOffset><EndOffset>2788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başımızı kaldırdık</Text><BeginOffset>2790</BeginOffset><EndOffset>2808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Başımızı kaldırdık</Text><BeginOffset>2790</BeginOffset><EndOffset>2808</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beyaz bir helikopter, hayli yüksekten, baraj istikametine doğru gidiyordu</Text><BeginOffset>2810</BeginOffset><EndOffset>2883</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>2885</BeginOffset><EndOffset>2890</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beyaz bir helikopter, hayli yüksekten, baraj istikametine doğru gidiyordu</Text><BeginOffset>2810</BeginOffset><EndOffset>2883</EndOffset></Span></Arg1>
    <Arg2><Span><Text>valilik yolda büyük bir çukur bulunduğunu haber almış ve programı son dakikada değiştirmiş</Text><BeginOffset>2891</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2945</BeginOffset><EndOffset>2947</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meğer valilik yolda büyük bir çukur bulunduğunu haber almış</Text><BeginOffset>2885</BeginOffset><EndOffset>2944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>programı son dakikada değiştirmiş</Text><BeginOffset>2948</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Meğer valilik yolda büyük bir çukur bulunduğunu haber almış</Text><BeginOffset>2885</BeginOffset><EndOffset>2944</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve programı son dakikada değiştirmiş</Text><BeginOffset>2945</BeginOffset><EndOffset>2981</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Meğer valilik yolda büyük bir çukur bulunduğunu haber almış ve programı son dakikada değiştirmiş</Text><BeginOffset>2885</BeginOffset><EndOffset>2981</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimseden çıt çıkmadı</Text><BeginOffset>2983</BeginOffset><EndOffset>3003</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>3005</BeginOffset><EndOffset>3011</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimseden çıt çıkmadı</Text><BeginOffset>2983</BeginOffset><EndOffset>3003</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hamdi Bey, belediyenin balkonuna fırlayıp iki elini boru yaptı ve nutkunu göğe doğru, eksiksiz okudu</Text><BeginOffset>3012</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>fırlayıp</Text><BeginOffset>3045</BeginOffset><EndOffset>3053</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki elini boru yaptı</Text><BeginOffset>3054</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yalnız Hamdi Bey, belediyenin balkonuna fırlayıp</Text><BeginOffset>3005</BeginOffset><EndOffset>3053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3075</BeginOffset><EndOffset>3077</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yalnız Hamdi Bey, belediyenin balkonuna fırlayıp iki elini boru yaptı</Text><BeginOffset>3005</BeginOffset><EndOffset>3074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nutkunu göğe doğru, eksiksiz okudu</Text><BeginOffset>3078</BeginOffset><EndOffset>3112</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Hatta</Text><BeginOffset>3114</BeginOffset><EndOffset>3119</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve nutkunu göğe doğru, eksiksiz okudu</Text><BeginOffset>3075</BeginOffset><EndOffset>3112</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vakit arttığı için iki kere okudu</Text><BeginOffset>3120</BeginOffset><EndOffset>3153</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3134</BeginOffset><EndOffset>3138</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki kere okudu</Text><BeginOffset>3139</BeginOffset><EndOffset>3153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hatta vakit arttığı</Text><BeginOffset>3114</BeginOffset><EndOffset>3133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hatta vakit arttığı için iki kere okudu</Text><BeginOffset>3114</BeginOffset><EndOffset>3153</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emeklerimizin büsbütün boşa gittiğini söylersem haksızlık etmiş olurum</Text><BeginOffset>3155</BeginOffset><EndOffset>3225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>söylersem</Text><BeginOffset>3193</BeginOffset><EndOffset>3202</EndOffset></Span></Conn>
    <Arg1><Span><Text>haksızlık etmiş olurum</Text><BeginOffset>3203</BeginOffset><EndOffset>3225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emeklerimizin büsbütün boşa gittiğini söylersem</Text><BeginOffset>3155</BeginOffset><EndOffset>3202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Emeklerimizin büsbütün boşa gittiğini söylersem haksızlık etmiş olurum</Text><BeginOffset>3155</BeginOffset><EndOffset>3225</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakan yukarıdan, yarısı sapsarı, yarısı harap kasabamızı görmüş ve yanındakilere bunun sebebini sormuş. Müsteşar, bilmediğini söyleyeceğine heyelan demiş. Bunun sonucunda iki ay geçmeden sol taraf afet bölgesi ilan edildi</Text><BeginOffset>3227</BeginOffset><EndOffset>3448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3291</BeginOffset><EndOffset>3293</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakan yukarıdan, yarısı sapsarı, yarısı harap kasabamızı görmüş</Text><BeginOffset>3227</BeginOffset><EndOffset>3290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanındakilere bunun sebebini sormuş</Text><BeginOffset>3294</BeginOffset><EndOffset>3329</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve yanındakilere bunun sebebini sormuş</Text><BeginOffset>3291</BeginOffset><EndOffset>3329</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müsteşar, bilmediğini söyleyeceğine heyelan demiş</Text><BeginOffset>3331</BeginOffset><EndOffset>3380</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>söyleyeceğine</Text><BeginOffset>3353</BeginOffset><EndOffset>3366</EndOffset></Span></Conn>
    <Arg1><Span><Text>heyelan demiş</Text><BeginOffset>3367</BeginOffset><EndOffset>3380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müsteşar, bilmediğini söyleyeceğine</Text><BeginOffset>3331</BeginOffset><EndOffset>3366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun sonucunda</Text><BeginOffset>3382</BeginOffset><EndOffset>3397</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müsteşar, bilmediğini söyleyeceğine heyelan demiş</Text><BeginOffset>3331</BeginOffset><EndOffset>3380</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki ay geçmeden sol taraf afet bölgesi ilan edildi</Text><BeginOffset>3398</BeginOffset><EndOffset>3448</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>geçmeden</Text><BeginOffset>3405</BeginOffset><EndOffset>3413</EndOffset></Span></Conn>
    <Arg1><Span><Text>sol taraf afet bölgesi ilan edildi</Text><BeginOffset>3414</BeginOffset><EndOffset>3448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun sonucunda iki ay geçmeden</Text><BeginOffset>3382</BeginOffset><EndOffset>3413</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bunun sonucunda iki ay geçmeden sol taraf afet bölgesi ilan edildi</Text><BeginOffset>3382</BeginOffset><EndOffset>3448</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimize kasabanın üç kilometre dışında, yepyeni afet evleri yaptılar</Text><BeginOffset>3450</BeginOffset><EndOffset>3519</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hepimize kasabanın üç kilometre dışında, yepyeni afet evleri yaptılar</Text><BeginOffset>3450</BeginOffset><EndOffset>3519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evler gayet güzel, manzarası da var</Text><BeginOffset>3521</BeginOffset><EndOffset>3556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3550</BeginOffset><EndOffset>3552</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evler gayet güzel</Text><BeginOffset>3521</BeginOffset><EndOffset>3538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>manzarası</Text><BeginOffset>3540</BeginOffset><EndOffset>3549</EndOffset></Span><Span><Text>var</Text><BeginOffset>3553</BeginOffset><EndOffset>3556</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>3558</BeginOffset><EndOffset>3564</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evler gayet güzel, manzarası da var</Text><BeginOffset>3521</BeginOffset><EndOffset>3556</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kanalizasyonu yok</Text><BeginOffset>3565</BeginOffset><EndOffset>3582</EndOffset></Span></Arg2>
  </Relation>
</Document>
