<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kız kardeşimle dokuz yıl konuşmadım, bir dikiş makinesi yüzünden</Text><BeginOffset>20</BeginOffset><EndOffset>84</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gülebilirsiniz, çünkü gerçekten de komik</Text><BeginOffset>86</BeginOffset><EndOffset>126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>102</BeginOffset><EndOffset>107</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gülebilirsiniz</Text><BeginOffset>86</BeginOffset><EndOffset>100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gerçekten de komik</Text><BeginOffset>108</BeginOffset><EndOffset>126</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>çünkü gerçekten de komik</Text><BeginOffset>102</BeginOffset><EndOffset>126</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makine altmış yıllık ve pedalı bile çalışmıyor</Text><BeginOffset>128</BeginOffset><EndOffset>174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>149</BeginOffset><EndOffset>151</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makine altmış yıllık</Text><BeginOffset>128</BeginOffset><EndOffset>148</EndOffset></Span></Arg1>
    <Arg2><Span><Text>pedalı bile çalışmıyor</Text><BeginOffset>152</BeginOffset><EndOffset>174</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Makine altmış yıllık ve pedalı bile çalışmıyor</Text><BeginOffset>128</BeginOffset><EndOffset>174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkimiz de dikiş bilmeyiz</Text><BeginOffset>176</BeginOffset><EndOffset>200</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>202</BeginOffset><EndOffset>205</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makine altmış yıllık ve pedalı bile çalışmıyor. İkimiz de dikiş bilmeyiz</Text><BeginOffset>128</BeginOffset><EndOffset>200</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o annemindi ve kardeşim cenazeden iki gün sonra onu arabasına yükleyip götürdü, ben mutfakta misafirlere çay koyarken</Text><BeginOffset>206</BeginOffset><EndOffset>323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>218</BeginOffset><EndOffset>220</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama o annemindi</Text><BeginOffset>202</BeginOffset><EndOffset>217</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kardeşim cenazeden iki gün sonra onu arabasına yükleyip götürdü, ben mutfakta misafirlere çay koyarken</Text><BeginOffset>221</BeginOffset><EndOffset>323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>yükleyip</Text><BeginOffset>268</BeginOffset><EndOffset>276</EndOffset></Span></Conn>
    <Arg1><Span><Text>götürdü</Text><BeginOffset>277</BeginOffset><EndOffset>284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cenazeden iki gün sonra onu arabasına yükleyip</Text><BeginOffset>230</BeginOffset><EndOffset>276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>koyarken</Text><BeginOffset>315</BeginOffset><EndOffset>323</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve kardeşim cenazeden iki gün sonra onu arabasına yükleyip götürdü</Text><BeginOffset>218</BeginOffset><EndOffset>284</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben mutfakta misafirlere çay koyarken</Text><BeginOffset>286</BeginOffset><EndOffset>323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve kardeşim cenazeden iki gün sonra onu arabasına yükleyip götürdü, ben mutfakta misafirlere çay koyarken</Text><BeginOffset>218</BeginOffset><EndOffset>323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam ona uzun ve zehirli bir mesaj yazdım</Text><BeginOffset>325</BeginOffset><EndOffset>369</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O akşam ona uzun ve zehirli bir mesaj yazdım</Text><BeginOffset>325</BeginOffset><EndOffset>369</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bir editörüm ve hangi kelimenin nereyi acıtacağını iyi bilirim</Text><BeginOffset>371</BeginOffset><EndOffset>437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>388</BeginOffset><EndOffset>390</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bir editörüm</Text><BeginOffset>371</BeginOffset><EndOffset>387</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hangi kelimenin nereyi acıtacağını iyi bilirim</Text><BeginOffset>391</BeginOffset><EndOffset>437</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben bir editörüm ve hangi kelimenin nereyi acıtacağını iyi bilirim</Text><BeginOffset>371</BeginOffset><EndOffset>437</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün arayıp özür dileyeceğinden emindim</Text><BeginOffset>439</BeginOffset><EndOffset>484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>arayıp</Text><BeginOffset>450</BeginOffset><EndOffset>456</EndOffset></Span></Conn>
    <Arg1><Span><Text>özür dileyeceğinden emindim</Text><BeginOffset>457</BeginOffset><EndOffset>484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi gün arayıp</Text><BeginOffset>439</BeginOffset><EndOffset>456</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Ertesi gün arayıp özür dileyeceğinden emindim</Text><BeginOffset>439</BeginOffset><EndOffset>484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aramadı</Text><BeginOffset>486</BeginOffset><EndOffset>493</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>499</BeginOffset><EndOffset>501</EndOffset></Span></Conn>
    <Arg1><Span><Text>Aramadı</Text><BeginOffset>486</BeginOffset><EndOffset>493</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>495</BeginOffset><EndOffset>498</EndOffset></Span><Span><Text>aramadım, haklı olduğum için</Text><BeginOffset>502</BeginOffset><EndOffset>530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>526</BeginOffset><EndOffset>530</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben de aramadım</Text><BeginOffset>495</BeginOffset><EndOffset>510</EndOffset></Span></Arg1>
    <Arg2><Span><Text>haklı olduğum</Text><BeginOffset>512</BeginOffset><EndOffset>525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Aramadı. Ben de aramadım, haklı olduğum için</Text><BeginOffset>486</BeginOffset><EndOffset>530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Haftalar geçip gitti ve sessizlik bir alışkanlığa dönüştü</Text><BeginOffset>532</BeginOffset><EndOffset>589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>geçip</Text><BeginOffset>541</BeginOffset><EndOffset>546</EndOffset></Span></Conn>
    <Arg1><Span><Text>gitti</Text><BeginOffset>547</BeginOffset><EndOffset>552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>geçip</Text><BeginOffset>541</BeginOffset><EndOffset>546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>553</BeginOffset><EndOffset>555</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haftalar geçip gitti</Text><BeginOffset>532</BeginOffset><EndOffset>552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sessizlik bir alışkanlığa dönüştü</Text><BeginOffset>556</BeginOffset><EndOffset>589</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Haftalar geçip gitti ve sessizlik bir alışkanlığa dönüştü</Text><BeginOffset>532</BeginOffset><EndOffset>589</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küs kalmak sandığınızdan çok daha fazla emek ister</Text><BeginOffset>591</BeginOffset><EndOffset>641</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Küs kalmak sandığınızdan çok daha fazla emek ister</Text><BeginOffset>591</BeginOffset><EndOffset>641</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sürekli onun hangi düğüne gideceğini öğrenmeniz ve münasip bir bahane uydurmanız gerekir</Text><BeginOffset>643</BeginOffset><EndOffset>731</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>691</BeginOffset><EndOffset>693</EndOffset></Span></Conn>
    <Arg1><Span><Text>onun hangi düğüne gideceğini öğrenmeniz</Text><BeginOffset>651</BeginOffset><EndOffset>690</EndOffset></Span></Arg1>
    <Arg2><Span><Text>münasip bir bahane uydurmanız</Text><BeginOffset>694</BeginOffset><EndOffset>723</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Sürekli onun hangi düğüne gideceğini öğrenmeniz ve münasip bir bahane uydurmanız gerekir</Text><BeginOffset>643</BeginOffset><EndOffset>731</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Teyzelerimiz bayramları ikiye bölmüştü, biz karşılaşmayalım diye</Text><BeginOffset>733</BeginOffset><EndOffset>797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>793</BeginOffset><EndOffset>797</EndOffset></Span></Conn>
    <Arg1><Span><Text>Teyzelerimiz bayramları ikiye bölmüştü</Text><BeginOffset>733</BeginOffset><EndOffset>771</EndOffset></Span></Arg1>
    <Arg2><Span><Text>biz karşılaşmayalım</Text><BeginOffset>773</BeginOffset><EndOffset>792</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Teyzelerimiz bayramları ikiye bölmüştü, biz karşılaşmayalım diye</Text><BeginOffset>733</BeginOffset><EndOffset>797</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabahlar benim ve öğleden sonralar onundu</Text><BeginOffset>799</BeginOffset><EndOffset>840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>814</BeginOffset><EndOffset>816</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sabahlar benim</Text><BeginOffset>799</BeginOffset><EndOffset>813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>öğleden sonralar onundu</Text><BeginOffset>817</BeginOffset><EndOffset>840</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sabahlar benim ve öğleden sonralar onundu</Text><BeginOffset>799</BeginOffset><EndOffset>840</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bildiğiniz üzere, böyle şeyler pek konuşulmaz</Text><BeginOffset>842</BeginOffset><EndOffset>887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>böyle şeyler pek konuşulmaz</Text><BeginOffset>860</BeginOffset><EndOffset>887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İnsanlar size çorba getirir, eğer kardeşiniz hastaysa. Ama küslüğün bir töreni yok</Text><BeginOffset>889</BeginOffset><EndOffset>971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>hastaysa</Text><BeginOffset>934</BeginOffset><EndOffset>942</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar size çorba getirir</Text><BeginOffset>889</BeginOffset><EndOffset>916</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer kardeşiniz hastaysa</Text><BeginOffset>918</BeginOffset><EndOffset>942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>944</BeginOffset><EndOffset>947</EndOffset></Span></Conn>
    <Arg1><Span><Text>İnsanlar size çorba getirir, eğer kardeşiniz hastaysa</Text><BeginOffset>889</BeginOffset><EndOffset>942</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küslüğün bir töreni yok</Text><BeginOffset>948</BeginOffset><EndOffset>971</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ama küslüğün bir töreni yok</Text><BeginOffset>944</BeginOffset><EndOffset>971</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu garip bir kayıp ve yasını nasıl tutacağınızı bilemiyorsunuz</Text><BeginOffset>973</BeginOffset><EndOffset>1035</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>992</BeginOffset><EndOffset>994</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu garip bir kayıp</Text><BeginOffset>973</BeginOffset><EndOffset>991</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yasını nasıl tutacağınızı bilemiyorsunuz</Text><BeginOffset>995</BeginOffset><EndOffset>1035</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu garip bir kayıp ve yasını nasıl tutacağınızı bilemiyorsunuz</Text><BeginOffset>973</BeginOffset><EndOffset>1035</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaybettiğiniz kişi hayatta ve altı durak ötede oturuyor</Text><BeginOffset>1037</BeginOffset><EndOffset>1092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1064</BeginOffset><EndOffset>1066</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kaybettiğiniz kişi hayatta</Text><BeginOffset>1037</BeginOffset><EndOffset>1063</EndOffset></Span></Arg1>
    <Arg2><Span><Text>altı durak ötede oturuyor</Text><BeginOffset>1067</BeginOffset><EndOffset>1092</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kaybettiğiniz kişi hayatta ve altı durak ötede oturuyor</Text><BeginOffset>1037</BeginOffset><EndOffset>1092</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Elim hâlâ telefona giderdi, komik bir şey görünce</Text><BeginOffset>1094</BeginOffset><EndOffset>1143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>1136</BeginOffset><EndOffset>1143</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elim hâlâ telefona giderdi</Text><BeginOffset>1094</BeginOffset><EndOffset>1120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>komik bir şey görünce</Text><BeginOffset>1122</BeginOffset><EndOffset>1143</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1145</BeginOffset><EndOffset>1150</EndOffset></Span></Conn>
    <Arg1><Span><Text>Elim hâlâ telefona giderdi, komik bir şey görünce</Text><BeginOffset>1094</BeginOffset><EndOffset>1143</EndOffset></Span></Arg1>
    <Arg2><Span><Text>küs olduğumuzu hatırlar ve telefonu cebime koyardım</Text><BeginOffset>1151</BeginOffset><EndOffset>1202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1175</BeginOffset><EndOffset>1177</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra küs olduğumuzu hatırlar</Text><BeginOffset>1145</BeginOffset><EndOffset>1174</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefonu cebime koyardım</Text><BeginOffset>1178</BeginOffset><EndOffset>1202</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonra küs olduğumuzu hatırlar ve telefonu cebime koyardım</Text><BeginOffset>1145</BeginOffset><EndOffset>1202</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne değişti</Text><BeginOffset>1204</BeginOffset><EndOffset>1219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>ne</Text><BeginOffset>1209</BeginOffset><EndOffset>1211</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geçen ilkbaharda markette bir çocuk gördüm</Text><BeginOffset>1221</BeginOffset><EndOffset>1263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Peki ne değişti</Text><BeginOffset>1204</BeginOffset><EndOffset>1219</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen ilkbaharda markette bir çocuk gördüm</Text><BeginOffset>1221</BeginOffset><EndOffset>1263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yedi sekiz yaşlarında ve tıpkı annem gibi kaşlarını çatıyor</Text><BeginOffset>1265</BeginOffset><EndOffset>1324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1287</BeginOffset><EndOffset>1289</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yedi sekiz yaşlarında</Text><BeginOffset>1265</BeginOffset><EndOffset>1286</EndOffset></Span></Arg1>
    <Arg2><Span><Text>tıpkı annem gibi kaşlarını çatıyor</Text><BeginOffset>1290</BeginOffset><EndOffset>1324</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yedi sekiz yaşlarında ve tıpkı annem gibi kaşlarını çatıyor</Text><BeginOffset>1265</BeginOffset><EndOffset>1324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanındaki adamı tanıyınca anladım</Text><BeginOffset>1326</BeginOffset><EndOffset>1359</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>tanıyınca</Text><BeginOffset>1342</BeginOffset><EndOffset>1351</EndOffset></Span></Conn>
    <Arg1><Span><Text>anladım</Text><BeginOffset>1352</BeginOffset><EndOffset>1359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yanındaki adamı tanıyınca</Text><BeginOffset>1326</BeginOffset><EndOffset>1351</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Yanındaki adamı tanıyınca anladım</Text><BeginOffset>1326</BeginOffset><EndOffset>1359</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O benim yeğenimdi ve ben adını bile bir başkasından duymuştum</Text><BeginOffset>1361</BeginOffset><EndOffset>1422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1379</BeginOffset><EndOffset>1381</EndOffset></Span></Conn>
    <Arg1><Span><Text>O benim yeğenimdi</Text><BeginOffset>1361</BeginOffset><EndOffset>1378</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben adını bile bir başkasından duymuştum</Text><BeginOffset>1382</BeginOffset><EndOffset>1422</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>O benim yeğenimdi ve ben adını bile bir başkasından duymuştum</Text><BeginOffset>1361</BeginOffset><EndOffset>1422</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sepeti bırakıp kaçtım</Text><BeginOffset>1424</BeginOffset><EndOffset>1445</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bırakıp</Text><BeginOffset>1431</BeginOffset><EndOffset>1438</EndOffset></Span></Conn>
    <Arg1><Span><Text>kaçtım</Text><BeginOffset>1439</BeginOffset><EndOffset>1445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sepeti bırakıp</Text><BeginOffset>1424</BeginOffset><EndOffset>1438</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sepeti bırakıp kaçtım</Text><BeginOffset>1424</BeginOffset><EndOffset>1445</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gece, bütün hikâyeyi bilen ve benden çoktan bıkmış olan bir arkadaşımı aradım</Text><BeginOffset>1447</BeginOffset><EndOffset>1526</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1476</BeginOffset><EndOffset>1478</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün hikâyeyi bilen</Text><BeginOffset>1455</BeginOffset><EndOffset>1475</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benden çoktan bıkmış olan</Text><BeginOffset>1479</BeginOffset><EndOffset>1504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O gece, bütün hikâyeyi bilen ve benden çoktan bıkmış olan bir arkadaşımı aradım</Text><BeginOffset>1447</BeginOffset><EndOffset>1526</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana dedi ki, "Ya git ve kapısını çal, ya da bu konuyu bir daha açma</Text><BeginOffset>1528</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya</Text><BeginOffset>1543</BeginOffset><EndOffset>1545</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>1567</BeginOffset><EndOffset>1572</EndOffset></Span></Conn>
    <Arg1><Span><Text>git ve kapısını çal</Text><BeginOffset>1546</BeginOffset><EndOffset>1565</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu konuyu bir daha açma</Text><BeginOffset>1573</BeginOffset><EndOffset>1596</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1550</BeginOffset><EndOffset>1552</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ya git</Text><BeginOffset>1543</BeginOffset><EndOffset>1549</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapısını çal</Text><BeginOffset>1553</BeginOffset><EndOffset>1565</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ya git ve kapısını çal, ya da bu konuyu bir daha açma</Text><BeginOffset>1543</BeginOffset><EndOffset>1596</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sen haklıysan ve o hiç özür dilemeyecekse, elinde ne kalıyor</Text><BeginOffset>1598</BeginOffset><EndOffset>1663</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>haklıysan</Text><BeginOffset>1607</BeginOffset><EndOffset>1616</EndOffset></Span></Conn>
    <Arg1><Span><Text>elinde ne kalıyor</Text><BeginOffset>1646</BeginOffset><EndOffset>1663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sen haklıysan</Text><BeginOffset>1598</BeginOffset><EndOffset>1616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1617</BeginOffset><EndOffset>1619</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eğer sen haklıysan</Text><BeginOffset>1598</BeginOffset><EndOffset>1616</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o hiç özür dilemeyecekse</Text><BeginOffset>1620</BeginOffset><EndOffset>1644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>dilemeyecekse</Text><BeginOffset>1631</BeginOffset><EndOffset>1644</EndOffset></Span></Conn>
    <Arg1><Span><Text>elinde ne kalıyor</Text><BeginOffset>1646</BeginOffset><EndOffset>1663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eğer sen haklıysan ve o hiç özür dilemeyecekse</Text><BeginOffset>1598</BeginOffset><EndOffset>1644</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Bana dedi ki, "Ya git ve kapısını çal, ya da bu konuyu bir daha açma. Eğer sen haklıysan ve o hiç özür dilemeyecekse, elinde ne kalıyor</Text><BeginOffset>1528</BeginOffset><EndOffset>1663</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç gün sonra kapısındaydım</Text><BeginOffset>1666</BeginOffset><EndOffset>1692</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Üç gün sonra kapısındaydım</Text><BeginOffset>1666</BeginOffset><EndOffset>1692</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cebimde, giriş ve sonuç dahil olmak üzere dört sayfalık bir konuşma vardı</Text><BeginOffset>1694</BeginOffset><EndOffset>1767</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Cebimde, giriş ve sonuç dahil olmak üzere dört sayfalık bir konuşma vardı</Text><BeginOffset>1694</BeginOffset><EndOffset>1767</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepsini unuttum, kapı açılınca</Text><BeginOffset>1769</BeginOffset><EndOffset>1799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>açılınca</Text><BeginOffset>1791</BeginOffset><EndOffset>1799</EndOffset></Span></Conn>
    <Arg1><Span><Text>Hepsini unuttum</Text><BeginOffset>1769</BeginOffset><EndOffset>1784</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapı açılınca</Text><BeginOffset>1786</BeginOffset><EndOffset>1799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hepsini unuttum, kapı açılınca</Text><BeginOffset>1769</BeginOffset><EndOffset>1799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Saçları kısa ve şakaklarına ak düşmüş</Text><BeginOffset>1801</BeginOffset><EndOffset>1838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1814</BeginOffset><EndOffset>1816</EndOffset></Span></Conn>
    <Arg1><Span><Text>Saçları kısa</Text><BeginOffset>1801</BeginOffset><EndOffset>1813</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şakaklarına ak düşmüş</Text><BeginOffset>1817</BeginOffset><EndOffset>1838</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Saçları kısa ve şakaklarına ak düşmüş</Text><BeginOffset>1801</BeginOffset><EndOffset>1838</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana bakıp "Gir ve ayakkabılarını çıkar," dedi</Text><BeginOffset>1840</BeginOffset><EndOffset>1886</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>bakıp</Text><BeginOffset>1845</BeginOffset><EndOffset>1850</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gir ve ayakkabılarını çıkar," dedi</Text><BeginOffset>1852</BeginOffset><EndOffset>1886</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bana bakıp</Text><BeginOffset>1840</BeginOffset><EndOffset>1850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1856</BeginOffset><EndOffset>1858</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gir</Text><BeginOffset>1852</BeginOffset><EndOffset>1855</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ayakkabılarını çıkar</Text><BeginOffset>1859</BeginOffset><EndOffset>1879</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bana bakıp "Gir ve ayakkabılarını çıkar," dedi</Text><BeginOffset>1840</BeginOffset><EndOffset>1886</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yani, dokuz yılın ardından ilk cümle</Text><BeginOffset>1888</BeginOffset><EndOffset>1924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yani, dokuz yılın ardından ilk cümle</Text><BeginOffset>1888</BeginOffset><EndOffset>1924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Makine salonun köşesindeydi ve üstünde bir saksı duruyordu</Text><BeginOffset>1926</BeginOffset><EndOffset>1984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1954</BeginOffset><EndOffset>1956</EndOffset></Span></Conn>
    <Arg1><Span><Text>Makine salonun köşesindeydi</Text><BeginOffset>1926</BeginOffset><EndOffset>1953</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üstünde bir saksı duruyordu</Text><BeginOffset>1957</BeginOffset><EndOffset>1984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Makine salonun köşesindeydi ve üstünde bir saksı duruyordu</Text><BeginOffset>1926</BeginOffset><EndOffset>1984</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona neden aldığını sordum</Text><BeginOffset>1986</BeginOffset><EndOffset>2011</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="meğer">
    <Conn/>
    <Arg1><Span><Text>Ona neden aldığını sordum</Text><BeginOffset>1986</BeginOffset><EndOffset>2011</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçükken o makinenin altında uyurmuş, annem geceleri dikiş dikerken</Text><BeginOffset>2013</BeginOffset><EndOffset>2080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Küçükken</Text><BeginOffset>2013</BeginOffset><EndOffset>2021</EndOffset></Span></Conn>
    <Arg1><Span><Text>o makinenin altında uyurmuş</Text><BeginOffset>2022</BeginOffset><EndOffset>2049</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küçükken</Text><BeginOffset>2013</BeginOffset><EndOffset>2021</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>dikerken</Text><BeginOffset>2072</BeginOffset><EndOffset>2080</EndOffset></Span></Conn>
    <Arg1><Span><Text>o makinenin altında uyurmuş</Text><BeginOffset>2022</BeginOffset><EndOffset>2049</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annem geceleri dikiş dikerken</Text><BeginOffset>2051</BeginOffset><EndOffset>2080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Küçükken o makinenin altında uyurmuş, annem geceleri dikiş dikerken</Text><BeginOffset>2013</BeginOffset><EndOffset>2080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben bunu bilmiyordum, o yıllarda yatılı okulda olduğum için</Text><BeginOffset>2082</BeginOffset><EndOffset>2141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2137</BeginOffset><EndOffset>2141</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben bunu bilmiyordum</Text><BeginOffset>2082</BeginOffset><EndOffset>2102</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o yıllarda yatılı okulda olduğum</Text><BeginOffset>2104</BeginOffset><EndOffset>2136</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ben bunu bilmiyordum, o yıllarda yatılı okulda olduğum için</Text><BeginOffset>2082</BeginOffset><EndOffset>2141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Benim gözümde o bir hırsızdı</Text><BeginOffset>2143</BeginOffset><EndOffset>2171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2186</BeginOffset><EndOffset>2189</EndOffset></Span></Conn>
    <Arg1><Span><Text>Benim gözümde o bir hırsızdı</Text><BeginOffset>2143</BeginOffset><EndOffset>2171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun gözünde</Text><BeginOffset>2173</BeginOffset><EndOffset>2185</EndOffset></Span><Span><Text>ben, evden erkenden giden ve her şeyi ona bırakan ablaydım</Text><BeginOffset>2190</BeginOffset><EndOffset>2248</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2216</BeginOffset><EndOffset>2218</EndOffset></Span></Conn>
    <Arg1><Span><Text>evden erkenden giden</Text><BeginOffset>2195</BeginOffset><EndOffset>2215</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her şeyi ona bırakan</Text><BeginOffset>2219</BeginOffset><EndOffset>2239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Onun gözünde ise ben, evden erkenden giden ve her şeyi ona bırakan ablaydım</Text><BeginOffset>2173</BeginOffset><EndOffset>2248</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tabii ki her küslük aynı değil ve bazı kapıların kapalı kalması gerekir</Text><BeginOffset>2250</BeginOffset><EndOffset>2321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2281</BeginOffset><EndOffset>2283</EndOffset></Span></Conn>
    <Arg1><Span><Text>her küslük aynı değil</Text><BeginOffset>2259</BeginOffset><EndOffset>2280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bazı kapıların kapalı kalması gerekir</Text><BeginOffset>2284</BeginOffset><EndOffset>2321</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>ve bazı kapıların kapalı kalması gerekir</Text><BeginOffset>2281</BeginOffset><EndOffset>2321</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzak durun, eğer karşınızdaki size zarar veren biriyse</Text><BeginOffset>2323</BeginOffset><EndOffset>2377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>biriyse</Text><BeginOffset>2370</BeginOffset><EndOffset>2377</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzak durun</Text><BeginOffset>2323</BeginOffset><EndOffset>2333</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eğer karşınızdaki size zarar veren biriyse</Text><BeginOffset>2335</BeginOffset><EndOffset>2377</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2379</BeginOffset><EndOffset>2382</EndOffset></Span></Conn>
    <Arg1><Span><Text>her küslük aynı değil ve bazı kapıların kapalı kalması gerekir. Uzak durun, eğer karşınızdaki size zarar veren biriyse</Text><BeginOffset>2259</BeginOffset><EndOffset>2377</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sanıyorum ki çoğumuzun hikâyesi benimkine benziyor</Text><BeginOffset>2383</BeginOffset><EndOffset>2433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ama sanıyorum ki çoğumuzun hikâyesi benimkine benziyor</Text><BeginOffset>2379</BeginOffset><EndOffset>2433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sebep küçük ve artık kimse tam hatırlamıyor</Text><BeginOffset>2435</BeginOffset><EndOffset>2478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2447</BeginOffset><EndOffset>2449</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sebep küçük</Text><BeginOffset>2435</BeginOffset><EndOffset>2446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>artık kimse tam hatırlamıyor</Text><BeginOffset>2450</BeginOffset><EndOffset>2478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Öyleyse</Text><BeginOffset>2480</BeginOffset><EndOffset>2487</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sebep küçük ve artık kimse tam hatırlamıyor</Text><BeginOffset>2435</BeginOffset><EndOffset>2478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki satır yazın veya bir fotoğraf gönderin</Text><BeginOffset>2488</BeginOffset><EndOffset>2530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>veya</Text><BeginOffset>2504</BeginOffset><EndOffset>2508</EndOffset></Span></Conn>
    <Arg1><Span><Text>Öyleyse iki satır yazın</Text><BeginOffset>2480</BeginOffset><EndOffset>2503</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir fotoğraf gönderin</Text><BeginOffset>2509</BeginOffset><EndOffset>2530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Öyleyse iki satır yazın veya bir fotoğraf gönderin</Text><BeginOffset>2480</BeginOffset><EndOffset>2530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>En fazla biraz utanırsınız, bu bir hataysa</Text><BeginOffset>2532</BeginOffset><EndOffset>2574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>hataysa</Text><BeginOffset>2567</BeginOffset><EndOffset>2574</EndOffset></Span></Conn>
    <Arg1><Span><Text>En fazla biraz utanırsınız</Text><BeginOffset>2532</BeginOffset><EndOffset>2558</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu bir hataysa</Text><BeginOffset>2560</BeginOffset><EndOffset>2574</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>En fazla biraz utanırsınız, bu bir hataysa</Text><BeginOffset>2532</BeginOffset><EndOffset>2574</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz hâlâ tartışıyoruz ve o hâlâ özür dilemedi</Text><BeginOffset>2576</BeginOffset><EndOffset>2621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2598</BeginOffset><EndOffset>2600</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz hâlâ tartışıyoruz</Text><BeginOffset>2576</BeginOffset><EndOffset>2597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o hâlâ özür dilemedi</Text><BeginOffset>2601</BeginOffset><EndOffset>2621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>2623</BeginOffset><EndOffset>2626</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz hâlâ tartışıyoruz ve o hâlâ özür dilemedi</Text><BeginOffset>2576</BeginOffset><EndOffset>2621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yeğenimin adı Ada ve cumartesileri bende kalıyor</Text><BeginOffset>2627</BeginOffset><EndOffset>2675</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="talk" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2645</BeginOffset><EndOffset>2647</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ama yeğenimin adı Ada</Text><BeginOffset>2623</BeginOffset><EndOffset>2644</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cumartesileri bende kalıyor</Text><BeginOffset>2648</BeginOffset><EndOffset>2675</EndOffset></Span></Arg2>
  </Relation>
</Document>
